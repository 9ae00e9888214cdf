from django.contrib.auth.views import LogoutView
from django.urls import path

from tournament.pages.common.access import director_page
from tournament.pages.logins import views

urlpatterns = [
    path("welcome/", views.first_run, name="first_run"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(next_page="login"), name="logout"),
    path("password/", director_page(views.ChangePassword.as_view()), name="change_password"),
    path("directors/", views.directors, name="directors"),
    path("directors/remove/", views.remove_director, name="remove_director"),
]
