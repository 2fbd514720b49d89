"""Settings come from the environment, with defaults that suit an organiser's laptop."""

import os
from importlib.metadata import version
from pathlib import Path

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

# With `celery` loaded here, every task is sent through the configured application.
from scorekeeper.site import celery, environment  # noqa: F401
from scorekeeper.site.folder import data_folder, stored_secret_key

# Lets annotations such as QuerySet[Player] be evaluated.
django_stubs_ext.monkeypatch()

SITE = Path(__file__).resolve().parent

VERSION = version("card-scorekeeper")
DATA_FOLDER = data_folder()
SECRET_KEY = os.environ.get("SCOREKEEPER_SECRET_KEY") or stored_secret_key()
DEBUG = False
# A laptop's address changes from hall to hall, and nothing is mailed or cached by the Host header.
ALLOWED_HOSTS = environment.hosts() or ["*"]
# `serve --lan` sets this, so that QR codes carry the hall's address.
OPEN_TO_HALL = environment.switch("SCOREKEEPER_OPEN_TO_HALL")
# `serve --port` sets this, for links that are mailed.
PORT = os.environ.get("PORT") or "8000"
SITE_URL = environment.site_url()

BEHIND_PROXY = environment.switch("SCOREKEEPER_PROXY")
if BEHIND_PROXY:
    if "*" in ALLOWED_HOSTS:
        raise ImproperlyConfigured("With SCOREKEEPER_PROXY, give the site's name in SCOREKEEPER_HOSTS.")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "scorekeeper.cli",
    "scorekeeper.web",
    "scorekeeper.clubs",
    "scorekeeper.audit",
    "scorekeeper.organisations",
    "scorekeeper.letterheads",
    "scorekeeper.invitations",
    "scorekeeper.sheets",
    "tournaments.events",
    "tournaments.reports",
    "scorekeeper.casual",
    "scorekeeper.webapp",
    "scorekeeper.rulebook",
    "scorekeeper.recording",
    "tournaments.seasons",
    "tournaments.money",
    "tournaments.deleted",
    "tournaments.transfer",
    "tournaments.people",
    "tournaments.records",
    "tournaments.hall",
    "tournaments.handouts",
    "tournaments.leagues",
    "tournaments.captains",
    "tournaments.signups",
    "tournaments.copies",
    "tournaments.publishing",
]

MIDDLEWARE = [
    "scorekeeper.web.guards.proxy_check",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "scorekeeper.web.static_files.cached_by_stamp",
    "scorekeeper.web.caching.private_by_default",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    # Before the limits, which hold a stranger to less than a photo.
    "tournaments.captains.views.door.admit_captains",
    "scorekeeper.web.guards.Limits",
    "scorekeeper.web.form_roles.KeepRole",
    # Last, since it calls the view.
    "scorekeeper.web.repeats.StoreOnce",
]

ROOT_URLCONF = "scorekeeper.site.urls"
WSGI_APPLICATION = "scorekeeper.site.wsgi.application"

# A wheel carries the checkout's top-level templates/ inside this package.
_templates = SITE / "templates" if (SITE / "templates").is_dir() else SITE.parents[1] / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "scorekeeper.web.context.reader",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django_htmx.templatetags.django_htmx",
                "scorekeeper.web.templatetags.scorekeeper",
            ],
        },
    }
]
FORM_RENDERER = "scorekeeper.web.rendering.FormRenderer"

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_FOLDER / "scorekeeper.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # Writers queue at BEGIN, and a deal that was acknowledged survives a flat battery.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # On a Mac, only fullfsync reaches the disk itself. Most builds leave deleted text in the file.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA secure_delete=ON;"
        ),
    },
}
DATABASES = {"default": environment.postgresql() or _SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url()
# Counts of requests have a cache of their own, so that nothing else can crowd them out.
_CACHE_ENTRIES = {"default": 300, "rates": 20_000, "lists": 600}
CACHES: dict[str, dict[str, object]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float]
if REDIS_URL:
    CACHES = {
        name: {
            "BACKEND": "scorekeeper.site.cache.RedisOrLocalCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": name,
            "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
            "LOCAL_OPTIONS": {"MAX_ENTRIES": entries},
        }
        for name, entries in _CACHE_ENTRIES.items()
    }
    CELERY_BROKER_URL = REDIS_URL
    # A request never waits long for the broker: a worker finds the report's row in any case.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 2, "max_retries": 0}
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1
else:
    CACHES = {
        name: {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "LOCATION": name,
            "OPTIONS": {"MAX_ENTRIES": entries},
        }
        for name, entries in _CACHE_ENTRIES.items()
    }
    # Kombu warns of a URL without a host, even for this broker.
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.1}
    # No prefetch limit: with one, the memory broker's worker waits two seconds for each acknowledgement.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

_MAIL_SERVER = environment.mail_server()
globals().update(_MAIL_SERVER)
SENDS_MAIL = bool(_MAIL_SERVER)
DEFAULT_FROM_EMAIL = environment.mail_sender()
# Whoever sends a mail waits for it, to be told if it fails.
EMAIL_TIMEOUT = 10
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# A laptop has none of these, and shows nothing of operators and invitations while it has one club.
IS_SERVER = bool(environment.hosts() or SITE_URL or SENDS_MAIL or DATABASES["default"] is not _SQLITE)

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
CSRF_FAILURE_VIEW = "scorekeeper.web.refusals.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_500_000
# For members' files, such as a backup. They go to disk, not into memory.
MAX_UPLOAD_BYTES = 500_000_000
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("ja", "日本語")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [SITE / "locale"]
FORMAT_MODULE_PATH = "scorekeeper.site.formats"
TIME_ZONE = environment.time_zone()
USE_TZ = True

STATIC_URL = "/static/"
STATICFILES_DIRS = [SITE / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "scorekeeper.web.static_files.StampedStorage"},
}
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
# Served straight from the packages, so that nothing has to be collected first.
WHITENOISE_USE_FINDERS = True

# Tells a sheet which tournament table it lies on, so that sheets need not import tournaments.
EVENT_TABLE_OF_SHEET = "tournaments.hall.queries.event_tables.event_table_of"
# And a tournament where its copy is online, so that the hall need not import publishing.
ONLINE_ADDRESS_OF_EVENT = "tournaments.publishing.queries.site.addresses.online_address_of"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["scorekeeper.clubs.authentication.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["scorekeeper.web.api.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "scorekeeper.web.api_errors.answer_exception",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Scorekeeper",
    "VERSION": VERSION,
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    # Choices stay beside their fields, rather than becoming components with clashing names.
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "scorekeeper.site.logs.Formatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "celery": {"level": "ERROR"},
        # A request that is too large or has a wrong host is answered 400, and needs no traceback.
        "django.security": {"level": "CRITICAL"},
    },
}
