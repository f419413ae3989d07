"""The events of team play."""

from ringtable.core.events import event_kind

LEADS = event_kind("leads", "side")
GIVE = event_kind("give", "side deck card", secret="card")
RECEIVE = event_kind("receive", "side deck card", secret="card")
UNITE = event_kind("unite", "side region")
KEEP_APART = event_kind("keep-apart", "side region")
