from django.urls import path

from community import views

app_name = "community"
urlpatterns = [
    path("invite/<slug:code>", views.invite, name="invite"),
    path("logo.png", views.logo, name="logo"),
    path("manifest.json", views.manifest, name="manifest"),
]
