"""Snowtutor under JupyterHub. Add your authenticator and spawner: see docs/jupyterhub.md."""

import os
import sys
from urllib.parse import urlsplit

c = get_config()  # noqa: F821

# The Hub's address as a phone sees it, and the room service's as a user's server sees it.
PUBLIC_URL = os.environ.get("SNOWTUTOR_HUB_URL", "https://hub.school.example/")
ROOMS_URL = os.environ.get("SNOWTUTOR_ROOMS_URL", "http://127.0.0.1:10101")
# Where the service keeps classes and shared tables.
ROOMS_HOME = os.environ.get("SNOWTUTOR_ROOMS_HOME", "/srv/snowtutor")

c.JupyterHub.public_url = PUBLIC_URL
prefix = urlsplit(PUBLIC_URL).path
c.JupyterHub.bind_url = f"http://127.0.0.1:8000{prefix}"  # behind your HTTPS proxy

c.JupyterHub.services = [
    {
        "name": "snowtutor",
        "url": ROOMS_URL,
        "command": [sys.executable, "-m", "snowtutor.app.rooms.hub"],
        "environment": {"SNOWTUTOR_HOME": ROOMS_HOME},
        "display": False,
    }
]

# A user's server calls the service with its own token, and so as that user.
ACCESS = "access:services!service=snowtutor"
c.JupyterHub.load_roles = [
    {"name": "user", "scopes": ["self", ACCESS]},
    {"name": "server", "scopes": ["users:activity!user", "access:servers!server", ACCESS]},
]

c.Spawner.cmd = [sys.executable, "-m", "snowtutor.app.cli", "serve", "--hub", "--max-visitors=4"]
c.Spawner.environment = {
    "SNOWTUTOR_SERVICE_URL": f"{ROOMS_URL}{prefix}services/snowtutor/rooms",
    "SNOWTUTOR_PUBLIC_URL": f"{PUBLIC_URL}hub/user-redirect/",
}
