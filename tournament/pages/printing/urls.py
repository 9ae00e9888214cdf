from django.urls import path

from tournament.pages.printing import views

urlpatterns = [
    path("run/<slug:slug>/paper/", views.paper, name="paper"),
    path("run/<slug:slug>/paper/kind/", views.choose_sheets, name="choose_scan_sheets"),
    path("run/<slug:slug>/paper/<slug:what>.pdf", views.pdf, name="pdf"),
]
