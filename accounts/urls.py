from allauth.account.views import login
from django.urls import include, path

urlpatterns = [
    path("auth", login),
    path("auth/", include("allauth.urls")),
]
