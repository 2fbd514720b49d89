"""The shape of a report in the API's answers."""

from rest_framework import serializers

from tournaments.reports.models import Report


class ReportAnswer(serializers.ModelSerializer[Report]):
    class Meta:
        model = Report
        fields = ["id", "kind", "format", "internal", "state", "percent", "warning", "error", "created"]
