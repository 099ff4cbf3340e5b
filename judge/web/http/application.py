"""Puts the WSGI application together. Django's settings are global, so a process has one."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.utils import get_random_secret_key
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

from judge.course.publishing.page import SHARED
from judge.storage import digest
from judge.web.address import Address
from judge.web.site.base import Site
from judge.web.site.limits import MAX_REQUEST_BYTES

_WEB = Path(__file__).parent.parent
_HALF_A_YEAR = 180 * 24 * 3600


def application(site: Site, address: Address, prefix: str) -> Callable[..., Any]:
    # On loopback a session lasts for one start, like the prefix and for the same reason.
    key = get_random_secret_key() if address.is_local else site.store.secrets(["sessions"])[0]
    settings.configure(
        SITE=site,
        ADDRESS=address,
        SECRET_KEY=key,
        ALLOWED_HOSTS=address.hosts,
        ROOT_URLCONF="judge.web.http.urls",
        MIDDLEWARE=[
            "django.middleware.security.SecurityMiddleware",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "judge.web.http.guard.Guard",
            "judge.web.http.guard.CsrfUnlessBearer",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": [_WEB / "templates"],
            }
        ],
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        SESSION_COOKIE_NAME=f"judge-{digest(key.encode())[:8]}",  # sites may share a host
        SESSION_COOKIE_AGE=_HALF_A_YEAR,
        SESSION_COOKIE_PATH=f"{prefix}/",
        SESSION_COOKIE_SECURE=address.is_secure,
        CSRF_COOKIE_PATH=f"{prefix}/",
        CSRF_COOKIE_SECURE=address.is_secure,
        CSRF_COOKIE_HTTPONLY=True,
        CSRF_TRUSTED_ORIGINS=[address.origin],
        CSRF_FAILURE_VIEW="judge.web.http.guard.forged",
        DATA_UPLOAD_MAX_MEMORY_SIZE=MAX_REQUEST_BYTES,
        DATA_UPLOAD_MAX_NUMBER_FILES=1,
        LOGGING_CONFIG=None,
        USE_I18N=False,
        TIME_ZONE=None,  # or Django would change this process's
    )
    served = WhiteNoise(get_wsgi_application(), allow_all_origins=False)
    served.add_files(_WEB / "static", "static")
    served.add_files(SHARED, "static/shared")
    served.add_files(str(files("django_ace") / "static/django_ace/ace"), "static/ace")
    result: Callable[..., Any] = served
    return result
