from django.urls import path

from tournament.pages.teams import edit_views, import_views, leaving_views, naming, partner_views, views

urlpatterns = [
    path("run/<slug:slug>/teams/", views.teams, name="teams"),
    path("run/<slug:slug>/teams/check-in/", views.check_in, name="teams_check_in"),
    path("run/<slug:slug>/teams/known/", naming.known, name="teams_known"),
    path("run/<slug:slug>/teams/partners/", partner_views.partners, name="teams_partners"),
    path("run/<slug:slug>/teams/import/", import_views.teams_import, name="teams_import"),
    path("run/<slug:slug>/teams/import/made-up-<slug:what>.csv", import_views.sample, name="sample_file"),
    path("run/<slug:slug>/teams/<int:number>/", edit_views.edit, name="team_edit"),
    path("run/<slug:slug>/teams/<int:number>/delete/", views.delete, name="team_delete"),
    path("run/<slug:slug>/teams/<int:number>/withdraw/", leaving_views.withdraw, name="team_withdraw"),
]
