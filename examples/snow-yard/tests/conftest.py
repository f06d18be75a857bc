import pytest

pytest.register_assert_rewrite("snowtutor.contract")  # so that its failures show their values
