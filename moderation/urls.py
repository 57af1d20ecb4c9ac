from django.urls import path
from django.views.generic import RedirectView

from moderation import views

app_name = "moderation"
urlpatterns = [
    path("pets/<slug:slug>/report", views.report_pet, name="report"),
    # These two shadow the admin's own forms, so that only the site's rate-limited ones check a password.
    path("admin/login/", views.admin_sign_in),
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),
]
