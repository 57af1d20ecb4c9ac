from moderation.models.audit import AuditEntry
from moderation.models.report import Report

__all__ = ["AuditEntry", "Report"]
