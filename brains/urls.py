from django.urls import path

from brains import views

app_name = "brains"
urlpatterns = [
    path("brains", views.ladder, name="ladder"),
    path("brains/editor", views.editor, name="editor"),
    path("brains/guide.md", views.guide_text, name="guide"),
    path("brains/SKILL.md", views.guide_text, {"preface": views.SKILL}, name="skill"),
    path("brains/versions/<slug:version_id>.js", views.source, name="source"),
    path("brains/<slug:brain_id>", views.brain_page, name="brain"),
    path("brains/<slug:brain_id>/change", views.change, name="change"),
    path("brains/<slug:brain_id>/fight", views.fight, name="fight"),
]
