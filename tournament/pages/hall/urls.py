from django.urls import path

from tournament.pages.hall import views

urlpatterns = [
    path("hall/", views.hall, name="hall"),
    path("hall/warnings/", views.warnings, name="laptop_warnings"),
]
