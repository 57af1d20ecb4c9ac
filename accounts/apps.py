from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.welcome import welcome_at_sign_in

        user_logged_in.connect(welcome_at_sign_in)
