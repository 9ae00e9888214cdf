"""For a WSGI server of your own choice: `tournament.config.wsgi:application`."""

import os

from django.core.wsgi import get_wsgi_application
from django.db import connection

os.environ["DJANGO_SETTINGS_MODULE"] = "tournament.config.settings"
application = get_wsgi_application()

from tournament.laptop.startup.prepare import prepare_home  # noqa: E402

prepare_home()
connection.close()  # a server that forks its workers must not hand them this one
