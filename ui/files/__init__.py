"""What is written for people to keep: pictures, web pages and PDFs."""
