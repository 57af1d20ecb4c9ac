from django.urls import path

from pets.hatching import views

app_name = "hatching"
urlpatterns = [
    path("hatch", views.hatch_page, name="hatch"),
    path("hatch/guides/<slug:state>.png", views.guide, name="guide"),
    path("hatch/spritesheet.webp", views.spritesheet, name="spritesheet"),
    path("hatch/contact-sheet.webp", views.contact_sheet, name="contact_sheet"),
    path("hatch/download", views.download, name="download"),
]
