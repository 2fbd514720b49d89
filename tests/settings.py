"""The product's settings, on a data folder of the test run's own."""

import atexit
import os
import shutil
import tempfile

os.environ["SCOREKEEPER_DATA"] = tempfile.mkdtemp(prefix="scorekeeper-tests-")
atexit.register(shutil.rmtree, os.environ["SCOREKEEPER_DATA"], ignore_errors=True)
# DATABASE_URL holds, since Django makes a test database beside it. Redis has no such thing.
os.environ.pop("REDIS_URL", None)
os.environ.pop("EMAIL_URL", None)

from scorekeeper.site.settings import *  # noqa: E402, F403

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A laptop on either database, unless a test says otherwise.
IS_SERVER = False
CELERY_TASK_ALWAYS_EAGER = True
# Looks files up on demand, rather than scanning them for each test's client.
WHITENOISE_AUTOREFRESH = True
MIDDLEWARE = ["tests.support.frames.one_block_of_frames", *MIDDLEWARE]  # noqa: F405
