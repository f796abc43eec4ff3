- query: Where is the student office?
  response: On the ground floor of Alder Building, open Monday to Friday from 09:30 to 16:30.
- query: I lost my campus card.
  response: Come to the student office with photo ID. A new card costs £10 and is printed while you wait.
- query: I need a letter proving I am a student.
  response: You can download one at any time from the student portal, under My Documents.
- query: How do I reset my portal password?
  response: IT Services does that. Write to it-help@example.org with your student number.
