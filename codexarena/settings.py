"""Settings for both ways to run: embedded, with no configuration, and production.

docs/operating.md describes each environment variable.
"""

import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.conf import global_settings
from environ import Env

from codexarena import environment as env
from codexarena.bundles import keep_for_ever
from foundation import assets

django_stubs_ext.monkeypatch()

PRODUCTION = env.choice("CODEXARENA_ENV", "embedded", ["embedded", "production"]) == "production"
if PRODUCTION:
    env.require(
        "Production",
        "SITE_URL",
        "DATABASE_URL",
        "REDIS_URL",
        "SECRET_KEY",
        "WALLET_ENCRYPTION_KEYS",
        "EMAIL_URL",
    )

DEBUG = env.switch("DEBUG")
DATA_DIR = env.private_folder(Path(env.text("CODEXARENA_DATA_DIR") or "data").expanduser().resolve())
SECRET_KEY = env.secret("SECRET_KEY", DATA_DIR / "secrets")

# Django

INSTALLED_APPS = [
    "codexarena",
    "announcements",
    "tv",
    "moderation",
    "tournaments",
    "brains",
    "inbox",
    "rankings",
    "solo",
    "arena",
    "mastery",
    "shop",
    "chat",
    "accounts",
    "pets",
    "community",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.github",
    "allauth.socialaccount.providers.google",
    "ninja",
    "servestatic",
    "foundation.apps.CheckedAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
ROUND_KINDS = [
    "arena.room_rounds.RoomRound",
    "solo.results.SoloRun",
    "brains.ladder.LadderRound",
]
MIDDLEWARE = [
    "codexarena.hosts.middleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "codexarena.send_once.SendOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "codexarena.trailing_slash.TrailingSlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "codexarena.languages.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.auth.middleware.InterruptedPostMiddleware",
    "codexarena.members_only.MembersOnlyMiddleware",
    "codexarena.error_pages.RefusalMiddleware",
    "accounts.auth.middleware.SignInMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["foundation.ordinals"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "django.template.context_processors.i18n",
                "community.context.community",
            ],
        },
    },
]
ROOT_URLCONF = "codexarena.urls"
ASGI_APPLICATION = "codexarena.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("es", "Español")]
LOCALE_PATHS = [assets.LOCALE_DIR]
LANGUAGE_COOKIE_AGE = 365 * 86_400
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Addresses and security

SITE_URL = env.url("SITE_URL", ["https", "http"])
HTTPS_ONLY = SITE_URL.startswith("https://")
HOST_NAMES = env.words("ALLOWED_HOSTS", urlsplit(SITE_URL).hostname or "")
if not PRODUCTION:
    # Nobody can register a name under these endings, which home networks give to their machines.
    MACHINE = socket.gethostname().partition(".")[0]
    HOST_NAMES += [
        ".localhost",
        socket.gethostname(),
        *(MACHINE + end for end in ("", ".local", ".lan", ".home.arpa")),
    ]
ALLOWED_HOSTS = HOST_NAMES if PRODUCTION else ["*"]  # codexarena/hosts.py checks first
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
CSRF_FAILURE_VIEW = "codexarena.error_pages.stale_form"
TRUSTED_PROXY_COUNT = env.count("TRUSTED_PROXY_COUNT", 0)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS_ONLY
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^livez$", "^metrics$"]
SECURE_HSTS_SECONDS = env.count("HSTS_SECONDS", 31_536_000) if HTTPS_ONLY else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS_ONLY
# Browsers ignore this header on plain http, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS_ONLY else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "media-src": ["'self'", "blob:"],
        # Sprites and bars take their CSS variables from a style attribute.
        "style-src-attr": ["'unsafe-inline'"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
        "form-action": ["'self'", "https://accounts.google.com", "https://github.com"],
    },
}
MAX_REQUEST_BYTES = 64 * 1024 * 1024
METRICS_TOKEN = env.text("METRICS_TOKEN")

# Database, cache, channel layer and broker

DATABASES: dict[str, dict[str, Any]]
if DATABASE_URL := env.url("DATABASE_URL", ["postgres", "postgresql"]):
    DATABASES = {"default": Env.db_url_config(DATABASE_URL) | {"CONN_HEALTH_CHECKS": True}}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "min_size": 1,
        "max_size": env.count("DATABASE_POOL_SIZE", 24),
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "arena.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        },
    }

CACHES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL := env.url("REDIS_URL", ["redis", "rediss"]):
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL},
        "resilient": {"BACKEND": "foundation.caches.ResilientRedisCache", "LOCATION": REDIS_URL},
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # Without this, redis-py times out a connection that is idle for five seconds.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
        },
    }
    CELERY_BROKER_URL = REDIS_URL
    if urlsplit(REDIS_URL).scheme == "rediss":
        # The cache and the channel layer check the certificate by default, and Celery does not.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required", "ssl_check_hostname": True}
    # A web process must not wait long for a broker that is down. The periodic tasks make up for what it drops.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 2}
else:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }
    CACHES["resilient"] = CACHES["default"]
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
    }
    BROKER_DIR = str(env.private_folder(DATA_DIR / "broker"))
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "codexarena.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": BROKER_DIR,
        "data_folder_out": BROKER_DIR,
        "control_folder": BROKER_DIR,
        "polling_interval": 0.1,
    }

CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
WORKER_QUEUES = {"worker": "celery", "referee": "referee"}
CELERY_TASK_ROUTES = {tasks: {"queue": "referee"} for tasks in ("arena.tasks.*", "tournaments.tasks.*")}
CELERY_TASK_ROUTES |= {
    f"brains.tasks.{task}": {"queue": "ladder"} for task in ("play_pairing", "count_round")
}
CELERY_BEAT_SCHEDULER = "codexarena.scheduler:Scheduler"
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in {
        "pets.tasks.mirror_feed": 600,
        "pets.tasks.delete_unused_files": 3600,
        "pets.tasks.count_newly_established": 3600,
        "shop.tasks.settle_pending_purchases": 30,
        "pets.submissions.tasks.delete_old_drafts": 3600,
        "accounts.tasks.clear_expired_sessions": 86_400,
        "arena.tasks.sweep": 5,
        "tournaments.tasks.sweep": 5,
        "arena.tasks.clear_old_visitors": 86_400,
        "inbox.tasks.delete_old_notices": 86_400,
        "rankings.tasks.catch_up_ratings": 60,
        "rankings.tasks.close_seasons": 60,
        "mastery.tasks.count_past_rounds": 60,
        "brains.tasks.resume_ladder": 30,
        "brains.tasks.prune_ladder": 3600,
        "announcements.tasks.announce": 10,
    }.items()
} | {
    f"heartbeat of the {name}": {
        "task": "codexarena.tasks.heartbeat",
        "args": [name],
        "schedule": 10,
        "options": {"expires": 10, "queue": queue},
    }
    for name, queue in WORKER_QUEUES.items()
}

# Files

STATIC_URL = "/static/"
STATIC_DIR = assets.STATIC_DIR
STATICFILES_DIRS = [STATIC_DIR]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 300
SERVESTATIC_ADD_HEADERS_FUNCTION = keep_for_ever
# Media has no public URL: a view checks who may see each file.
MEDIA_ROOT = DATA_DIR / "media"
STORAGES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "codexarena.bundles.BundleStorage"},
}
if S3_BUCKET := env.text("S3_BUCKET"):
    STORAGES["default"] = {
        "BACKEND": "storages.backends.s3.S3Storage",
        "OPTIONS": {
            "bucket_name": S3_BUCKET,
            "endpoint_url": env.url("S3_ENDPOINT_URL", ["https", "http"]) or None,
        },
    }

# Email and logs

if EMAIL_URL := env.url("EMAIL_URL", ["smtp", "smtp+tls", "smtp+ssl"]):
    globals().update(Env.email_url_config(EMAIL_URL), EMAIL_TIMEOUT=10)
else:
    EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM") or f"arena@{urlsplit(SITE_URL).hostname or 'localhost'}"

LOG_LEVEL = env.choice("LOG_LEVEL", "INFO", ["DEBUG", "INFO", "WARNING", "ERROR"])
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} {name} {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        **{app: {"level": LOG_LEVEL} for app in INSTALLED_APPS[: INSTALLED_APPS.index("allauth")]},
    },
}

# Pets

FEED_URL = env.url("FEED_URL", ["https", "http"], default="https://codex-pets.net")
MIRROR_MAX_PETS = env.count("MIRROR_MAX_PETS", 0 if PRODUCTION else 200)
MIRROR_LICENSE = env.text("MIRROR_LICENSE") or "CC-BY-4.0"
MIRROR_SHEET_HOSTS = env.words("MIRROR_SHEET_HOSTS")
REVIEW_ALL_SUBMISSIONS = env.switch("REVIEW_ALL_SUBMISSIONS")

# Accounts and wallets

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
# Django's own list, but for the first.
PASSWORD_HASHERS = ["accounts.auth.limits.QueuedPasswordHasher", *global_settings.PASSWORD_HASHERS[1:]]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.auth.passwords.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "/auth"
LOGIN_REDIRECT_URL = "/play"
ACCOUNT_ADAPTER = "accounts.auth.adapters.AccountAdapter"
ACCOUNT_USER_MODEL_USERNAME_FIELD = "handle"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if PRODUCTION else "optional"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGOUT_REDIRECT_URL = "/"
# accounts.auth.limits replaces allauth's limits on an IP address, which would lock out a classroom.
ACCOUNT_RATE_LIMITS = {
    **dict.fromkeys(["login", "login_failed", "signup", "confirm_email", "reset_password_from_key"]),
    "reset_password": "5/m/key",
}

GOOGLE_CLIENT_ID = env.text("GOOGLE_CLIENT_ID")
GOOGLE_CLIENT_SECRET = env.text("GOOGLE_CLIENT_SECRET")
if GOOGLE_CLIENT_ID or GOOGLE_CLIENT_SECRET:
    env.require("Google sign-in", "GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET")
GITHUB_CLIENT_ID = env.text("GITHUB_CLIENT_ID")
GITHUB_CLIENT_SECRET = env.text("GITHUB_CLIENT_SECRET")
if GITHUB_CLIENT_ID or GITHUB_CLIENT_SECRET:
    env.require("GitHub sign-in", "GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET")
SOCIALACCOUNT_ADAPTER = "accounts.auth.adapters.SocialAccountAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # a newcomer picks a handle first
SOCIALACCOUNT_EMAIL_AUTHENTICATION = SOCIALACCOUNT_EMAIL_AUTHENTICATION_AUTO_CONNECT = True
SOCIALACCOUNT_QUERY_EMAIL = True  # only GitHub's list of addresses says which are verified
SOCIALACCOUNT_PROVIDERS: dict[str, dict[str, Any]] = {
    "google": {
        "APPS": [{"client_id": GOOGLE_CLIENT_ID, "secret": GOOGLE_CLIENT_SECRET}] if GOOGLE_CLIENT_ID else [],
        "SCOPE": ["openid", "email"],
        "AUTH_PARAMS": {"prompt": "select_account"},
        "OAUTH_PKCE_ENABLED": True,
    },
    "github": {
        "APPS": [{"client_id": GITHUB_CLIENT_ID, "secret": GITHUB_CLIENT_SECRET}] if GITHUB_CLIENT_ID else [],
        "SCOPE": ["user:email"],
        "AUTH_PARAMS": {"prompt": "select_account"},
        "OAUTH_PKCE_ENABLED": True,
    },
}

WALLET_ENCRYPTION_KEYS = env.secret_keys("WALLET_ENCRYPTION_KEYS", DATA_DIR / "secrets")
SOLANA_RPC_URL = env.url("SOLANA_RPC_URL", ["https", "http"])
SOLANA_TREASURY_ADDRESS = env.text("SOLANA_TREASURY_ADDRESS")
SOLANA_ALLOW_MAINNET = env.switch("SOLANA_ALLOW_MAINNET")
