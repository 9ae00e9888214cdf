from django.urls import path

from tournament.pages.exports import views

urlpatterns = [path("run/<slug:slug>/export/<slug:what>.<slug:format>", views.export, name="export")]
