from django.urls import path

from tournament.pages.hall import views

urlpatterns = [
    path("hall/", views.hall, name="hall"),
    path("hall/arrivals/", views.arrivals, name="hall_arrivals"),
    path("hall/warnings/", views.warnings, name="laptop_warnings"),
]
