from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core import checks


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.checks import check_treasury
        from accounts.welcome import welcome_at_sign_in

        checks.register(check_treasury)
        user_logged_in.connect(welcome_at_sign_in)
