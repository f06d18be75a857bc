import pytest

pytest.register_assert_rewrite("snowtutor.contract")
