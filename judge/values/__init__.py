"""Values as the judge holds, sends, walks and prints them."""
