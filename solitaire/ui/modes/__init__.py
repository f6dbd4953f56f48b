"""The *modes*: what the player is doing at the table, which is playing, reviewing or practising."""
