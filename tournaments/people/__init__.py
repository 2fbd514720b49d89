"""What an organiser does about the club's players: editing, merging, hiding and erasing."""
