from django.urls import path

from tournament.pages.logins import views

urlpatterns = [
    path("welcome/", views.first_run, name="first_run"),
    path("login/", views.sign_in, name="login"),
    path("logout/", views.sign_out, name="logout"),
    path("password/", views.change_password, name="change_password"),
    path("directors/", views.directors, name="directors"),
    path("directors/remove/", views.remove_director, name="remove_director"),
]
