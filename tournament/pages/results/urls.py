from django.urls import path

from tournament.pages.results import views

urlpatterns = [
    path("run/<slug:slug>/results/", views.results, name="results"),
    path("run/<slug:slug>/results/everything.xlsx", views.download_workbook, name="results_workbook"),
    path("run/<slug:slug>/results/web-page.html", views.download_web_page, name="results_web_page"),
]
