from django.urls import path

from tournament.pages.scans import desk_views

urlpatterns = [
    path("run/<slug:slug>/camera/", desk_views.camera_desk, name="camera_desk"),
    path("run/<slug:slug>/camera/look", desk_views.look, name="camera_look"),
    path("run/<slug:slug>/camera/step", desk_views.step, name="camera_step"),
    path("run/<slug:slug>/camera/pictures/<int:number>.webp", desk_views.picture, name="scan_picture"),
]
