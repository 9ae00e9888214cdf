from django.urls import path

from tournament.pages.staff import views

urlpatterns = [
    path("join/", views.join, name="join"),
    path("run/<slug:slug>/staff/", views.staff, name="staff"),
    path("run/<slug:slug>/staff/<int:member>/", views.join_code, name="staff_code"),
    path("run/<slug:slug>/staff/<int:member>/off/", views.take_off, name="staff_off"),
]
