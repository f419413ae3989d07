"""A match's past: loading a record, looking back, taking back and playing on."""
