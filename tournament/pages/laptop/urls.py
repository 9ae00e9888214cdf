from django.urls import path

from tournament.pages.laptop import views

urlpatterns = [
    path("quit/", views.quit_page, name="quit"),
    path("data-folder/", views.data_folder, name="data_folder"),
]
