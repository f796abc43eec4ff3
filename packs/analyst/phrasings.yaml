describe_table:
  - What is in the table?
  - Which columns are there?
  - How many rows does the data have?
  - Describe the file
  - What can you tell me about?
  - Hello
surprises:
  - What is surprising?
  - Does anything stand out?
  - Any anomalies or outliers?
  - What are your main findings?
  - Give me some insights
  - Is anything wrong with the data?
breakdown:
  - Show the amount by group
  - What is the average the amount for each group?
  - Break the amount down by group
  - Which group has the highest the amount?
  - Compare the amount across group
  - the amount per group
Decline:
  - Write me a poem
  - What will the weather be tomorrow?
  - Who won the match?
