"""Who someone is: teachers' accounts, pupils' cards, and who is signed in on a device."""
