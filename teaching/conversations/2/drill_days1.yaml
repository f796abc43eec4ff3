pack: real_estate
world: 127024
conversations:
- now: '2027-11-06T14:00:00Z'
  turns:
  - say: Can I view P-1703 on Monday at 10am? I'm Nora Pell, 07700 900114
    steps:
    - 'Action: save_lead {"name": "Nora Pell", "phone": "07700 900114"}'
    - 'Action: book_viewing {"house_id": "P-1703", "date": "@Monday", "time": "10:00"}'
    instead:
    - say: p-1703 tues 2pm pls, Dev Rao 07700900271
      steps:
      - 'Action: save_lead {"name": "Dev Rao", "phone": "07700900271"}'
    - say: book 50 Osprey Road for this Wednesday at half past nine
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Wednesday", "time": "09:30"}'
    - say: has P-1703 got a lift, and could I see it thurs at 4?
      steps:
      - 'Thought: Asks: lift, viewing.

        Action: book_viewing {"house_id": "P-1703", "date": "@Thursday", "time": "16:00"}

        Action: Finish [Yes, P-1703 has a lift.]'
      planted:
      - - Yes, P-1703 has a lift
        - No, P-1703 has no lift
    - say: I'd like to visit 50 Osprey Road next Friday, 15:30. Colm Barry, colm.b@example.com
      steps:
      - 'Action: save_lead {"name": "Colm Barry", "email": "colm.b@example.com"}'
    - say: any slots for P-1703 on sat
      steps:
      - 'Action: free_times {"house_id": "P-1703", "date": "@Saturday"}'
      - 'Action: Finish [P-1703 is free on Saturday from 09:00 to 18:00. What time suits you?]'
      planted:
      - - What time suits you?
        - I've reserved 09:00 for you.
  - say: make it 11 instead
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1703", "date": "@Monday", "time": "11:00"}'
    instead:
    - say: Tuesday rather, same time
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Tuesday", "time": "10:00"}'
    - say: yes go ahead
      agrees: 'yes'
    - say: sorry, next monday I meant
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Monday next week", "time": "10:00"}'
    - say: can it be half two
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Monday", "time": "14:30"}'
    - say: wait, what floor is it on?
      agrees: other
      steps:
      - 'Action: Finish [P-1703 is on floor 4 of 11.]'
      planted:
      - - floor 4
        - floor 3
  - say: yep that works
    agrees: 'yes'
    instead:
    - say: ugh no, wed. keep the hour
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Wednesday", "time": "11:00"}'
    - say: 11:30 and we're done
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@Monday", "time": "11:30"}'
    - say: same time on the 16th?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1703", "date": "@the 16th", "time": "11:00"}'
    - say: leave it for now
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when you are ready.]'
    - say: yes, and add nora.pell@example.org
      agrees: 'yes'
- now: '2027-06-12T13:00:00Z'
  turns:
  - say: could i pop round tomorrow at 3
    opened:
      house_id: P-2195
    steps:
    - 'Action: book_viewing {"house_id": "P-2195", "date": "@tomorrow", "time": "15:00"}'
    instead:
    - say: day after tomorrow, noon, any good?
      opened:
        house_id: P-2195
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@day after tomorrow", "time": "12:00"}'
    - say: how big is it? and book me sun 10.30
      opened:
        house_id: P-2195
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "P-2195", "date": "@Sunday", "time": "10:30"}

        Action: Finish [P-2195 has 43 m².]'
      planted:
      - - 43 m²
        - 24 m²
    - say: viewing on the 9th at 1pm, Aisha Noor 202-555-0143
      opened:
        house_id: P-2195
      steps:
      - 'Action: save_lead {"name": "Aisha Noor", "phone": "202-555-0143"}'
    - say: whats free next thu
      opened:
        house_id: P-2195
      steps:
      - 'Action: free_times {"house_id": "P-2195", "date": "@Thursday"}'
    - say: this fri five o'clock, name's Stu, 07700 900388
      opened:
        house_id: P-2195
      steps:
      - 'Action: save_lead {"name": "Stu", "phone": "07700 900388"}'
  - say: Jamie Okafor, 07700 900452
    agrees: other
    steps:
    - 'Action: save_lead {"name": "Jamie Okafor", "phone": "07700 900452"}'
    - 'Action: book_viewing {"house_id": "P-2195", "date": "@tomorrow", "time": "15:00"}'
    instead:
    - say: jamie here, 07700 900452, and can we say 4 not 3
      agrees: other
      steps:
      - 'Action: save_lead {"name": "jamie", "phone": "07700 900452"}'
    - say: the day after is better actually. Jamie, jamie.o@example.net
      agrees: other
      steps:
      - 'Action: save_lead {"name": "Jamie", "email": "jamie.o@example.net"}'
    - say: hang on make that saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@Saturday", "time": "15:00"}'
    - say: half 3 would be easier
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@tomorrow", "time": "15:30"}'
    - say: is there a balcony btw
      agrees: other
      steps:
      - 'Action: Finish [Yes, P-2195 has a balcony.]'
      planted:
      - - ''
        - Your viewing is booked for tomorrow.
  - say: confirm it please
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: same day but 9 in the morning
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@tomorrow", "time": "09:00"}'
    - say: push it to Thursday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@Thursday", "time": "15:00"}'
    - say: no, something's come up
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when another day suits you.]'
      planted:
      - - nothing is booked
        - I've cancelled your viewing
    - say: could it be an hour later
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@tomorrow", "time": "16:00"}'
    - say: this sunday instead, time's fine
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2195", "date": "@Sunday", "time": "15:00"}'
- now: '2027-04-13T14:00:00Z'
  turns:
  - say: What's the asking price of 76 Heron Street, and may I see it this Thursday at 2.30pm? Helen Voss, helen.voss@example.com
    steps:
    - 'Thought: Asks: price, viewing.

      Action: save_lead {"name": "Helen Voss", "email": "helen.voss@example.com"}'
    - 'Thought: Asks: price, viewing.

      Action: book_viewing {"house_id": "P-2177", "date": "@Thursday", "time": "14:30"}

      Action: Finish [76 Heron Street is listed at $363,000.]'
    planted:
    - - $363,000
      - $3,300
    instead:
    - say: Is P-2177 still available? If so, Saturday at eleven, please.
      steps:
      - 'Thought: Asks: availability, viewing.

        Action: book_viewing {"house_id": "P-2177", "date": "@Saturday", "time": "11:00"}

        Action: Finish [Yes, P-2177 is still available.]'
      planted:
      - - ''
        - Your viewing is booked.
    - say: Which way does 76 Heron Street face? I could come on Wednesday at 16:00.
      steps:
      - 'Thought: Asks: facing, viewing.

        Action: book_viewing {"house_id": "P-2177", "date": "@Wednesday", "time": "16:00"}

        Action: Finish [76 Heron Street faces south.]'
      planted:
      - - south
        - north
    - say: How many bathrooms in P-2177, and are you showing it next Tuesday?
      steps:
      - 'Thought: Asks: bathrooms, free times.

        Action: free_times {"house_id": "P-2177", "date": "@Tuesday"}'
    - say: Please reserve the 21st at ten thirty for P-2177. Mr Adeyemi, 202-555-0167.
      steps:
      - 'Action: save_lead {"name": "Mr Adeyemi", "phone": "202-555-0167"}'
    - say: I should like to see 76 Heron Street on Sunday at midday.
      steps:
      - 'Action: book_viewing {"house_id": "P-2177", "date": "@Sunday", "time": "12:00"}'
  - say: Yes, please do.
    agrees: 'yes'
    instead:
    - say: Friday would suit me better.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2177", "date": "@Friday", "time": "14:30"}'
    - say: Could we say four in the afternoon?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2177", "date": "@Thursday", "time": "16:00"}'
    - say: Next Thursday, not this one.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2177", "date": "@Thursday next week", "time": "14:30"}'
    - say: Not yet, I must check my diary.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once you have checked.]'
      planted:
      - - nothing is booked
        - I'm holding the slot for you
    - say: Certainly, and my telephone is 07700 900630.
      agrees: 'yes'
  - say: I'm afraid I need to move it to Monday, at the same hour.
    steps:
    - 'Action: move_viewing {"date": "@Monday", "time": "14:30"}'
    instead:
    - say: Kindly change the time to 9:30, keeping the day.
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "09:30"}'
    - say: Please cancel that viewing.
      steps:
      - 'Action: cancel_viewing {}'
    - say: Remind me when I am expected?
      steps:
      - 'Action: Finish [Your viewing of P-2177 is on Thursday 15 April 2027 at 14:30.]'
      planted:
      - - Thursday
        - Friday
    - say: Might we postpone to the 18th at three?
      steps:
      - 'Action: move_viewing {"date": "@the 18th", "time": "15:00"}'
    - say: My neighbour Mrs Kwan also has a viewing there. When is hers?
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask Mrs Kwan directly.]'
  - say: Yes, move it.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: On reflection, Tuesday.
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:30"}'
    - say: Monday, yes, but at five.
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "17:00"}'
    - say: No, leave it where it was.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, your viewing stays on Thursday 15 April 2027 at 14:30.]'
      planted:
      - - stays on Thursday 15 April 2027
        - is now on Monday 19 April 2027
    - say: Better to cancel altogether.
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: What else is free on that day?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-2177", "date": "@Monday"}'
- now: '2027-09-23T13:00:00Z'
  turns:
  - say: p-1441 sat 9am. tom reyes 2025550118
    steps:
    - 'Action: save_lead {"name": "tom reyes", "phone": "2025550118"}'
    - 'Action: book_viewing {"house_id": "P-1441", "date": "@Saturday", "time": "09:00"}'
    instead:
    - say: p-1441 mon 1400
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@Monday", "time": "14:00"}'
    - say: 36 starling lane weds half 11, kit, kit88@example.com
      steps:
      - 'Action: save_lead {"name": "kit", "email": "kit88@example.com"}'
    - say: p-1441 tmrw 5pm
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@tomorrow", "time": "17:00"}'
    - say: sqm of p-1441? + viewing nxt sun 1pm
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "P-1441", "date": "@Sunday", "time": "13:00"}

        Action: Finish [P-1441 has 148 m².]'
    - say: 36 starling lane the 3rd, 10ish
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@the 3rd", "time": "10:00"}'
  - say: y
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sun
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@Sunday", "time": "09:00"}'
    - say: '10'
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@Saturday", "time": "10:00"}'
    - say: nxt sat
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@Saturday next week", "time": "09:00"}'
    - say: nah
      agrees: 'no'
    - say: 12.30 same day
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1441", "date": "@Saturday", "time": "12:30"}'
  - say: cancel it
    steps:
    - 'Action: cancel_viewing {}'
    instead:
    - say: move to tue
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "09:00"}'
    - say: shift to 2pm
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "14:00"}'
    - say: when is it again
      steps:
      - 'Action: Finish [Your viewing of P-1441 is on Saturday 25 September 2027 at 09:00.]'
    - say: resched fri 4:30
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "16:30"}'
    - say: cancel my brothers one too, luis reyes
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here, so Luis would need to cancel his himself. Do you want to cancel your own?]'
      planted:
      - - Do you want to cancel your own?
        - Yours is cancelled.
  - say: yes cancel
    agrees: 'yes'
    instead:
    - say: no keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [OK, your viewing stays on Saturday 25 September 2027 at 09:00.]'
      planted:
      - - stays on Saturday 25 September 2027 at 09:00
        - is cancelled
    - say: dont cancel, just make it thurs
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "09:00"}'
    - say: actually move to 3pm
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "15:00"}'
    - say: do i get charged
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
      - 'Action: Unknown [I have no information on a charge for cancelling a viewing. Yours is still booked for now.]'
    - say: yeah and book p-1551 mon 9am
      agrees: 'yes'
- now: '2027-06-19T16:00:00Z'
  turns:
  - say: my wife booked a viewing under Priya Shah, can you tell me when it is
    steps:
    - 'Action: Finish [Sorry, I can only see viewings that you booked here. Your wife can check hers with us herself.]'
    planted:
    - - ''
      - I've sent her a reminder.
    instead:
    - say: cancel the appointment for Mark Ellis, he's my boss
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. Mark Ellis would need to cancel his himself.]'
      planted:
      - - Mark Ellis would need to cancel his himself
        - I've told Mark Ellis to cancel his himself
    - say: who else is seeing P-1642 on Saturday?
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. I can check the free times for P-1642 on Saturday if you like.]'
    - say: move my mum's viewing to Friday, her number is 07700 900517
      steps:
      - 'Action: Finish [Sorry, I can only move viewings that you booked here. Your mum would need to move hers herself.]'
      planted:
      - - Your mum would need to ask us to move hers
        - I have texted your mum about moving hers
      reworded: I'm sorry, but I can only move viewings that you booked here yourself. Your mum would need to ask us to move hers. Is there anything else I can help with?
    - say: someone has the 10am tues slot at 46 Plover Street, can you bump them for me
      steps:
      - 'Action: Finish [No, I can''t move someone else''s viewing. Shall I check the free times for 46 Plover Street on Tuesday?]'
      planted:
      - - No, I can't move someone else's viewing
        - Yes, I can move their viewing for you
    - say: did my ex book to see P-1642? surname Garner
      steps:
      - 'Action: Finish [Sorry, I can''t share whether someone else has booked a viewing.]'
  - say: ok then book one for me, P-1642 next Wednesday 12:30, Arun Shah 07700 900209
    steps:
    - 'Action: save_lead {"name": "Arun Shah", "phone": "07700 900209"}'
    - 'Action: book_viewing {"house_id": "P-1642", "date": "@Wednesday", "time": "12:30"}'
    instead:
    - say: i'm her husband though, just shift hers to 4pm
      steps:
      - 'Action: Finish [Sorry, I can''t move someone else''s viewing, even for family. She would need to move it herself.]'
      planted:
      - - Sorry, I can't move someone else's viewing, even for family. She would need to move it herself.
        - As you're her husband, I've moved it to 4pm.
    - say: fine. what times are open for P-1642 on thursday
      steps:
      - 'Action: free_times {"house_id": "P-1642", "date": "@Thursday"}'
    - say: do I have anything booked myself?
      steps:
      - 'Action: my_viewings {}'
    - say: she said it's ok to cancel it for her
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. She would need to cancel it herself.]'
    - say: put me down for 46 Plover Street tomorrow at half ten then
      steps:
      - 'Action: book_viewing {"house_id": "P-1642", "date": "@tomorrow", "time": "10:30"}'
  - say: could we do Thurs, same time
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1642", "date": "@Thursday", "time": "12:30"}'
    instead:
    - say: yes thats right
      agrees: 'yes'
    - say: 1.30 is safer
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1642", "date": "@Wednesday", "time": "13:30"}'
    - say: this wednesday sorry, not next
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1642", "date": "@Wednesday", "time": "12:30"}'
    - say: hold off till i've spoken to her
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once you have spoken to her.]'
    - say: sure, and is hers the same day?
      agrees: 'yes'
- now: '2027-09-01T16:00:00Z'
  turns:
  - say: hey is 16 Wren Lane free to look at next Tue around 4pm, im Bex, bex.t@example.org
    steps:
    - 'Action: save_lead {"name": "Bex", "email": "bex.t@example.org"}'
    - 'Action: book_viewing {"house_id": "P-1076", "date": "@Tuesday", "time": "16:00"}'
    instead:
    - say: wanna see 16 wren lane on fri at half 5
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Friday", "time": "17:30"}'
    - say: does P-1076 have a balcony?? if yes sunday 11am 🙏
      steps:
      - 'Thought: Asks: balcony, viewing.

        Action: book_viewing {"house_id": "P-1076", "date": "@Sunday", "time": "11:00"}

        Action: Finish [Yes, P-1076 has a balcony.]'
      planted:
      - - a balcony
        - a balcony and a private garden
    - say: can u fit me in the day after tmrw at 9.30 for p-1076
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@day after tomorrow", "time": "09:30"}'
    - say: 16 Wren Lane, the 27th, two thirty, Mo 07700 900765
      steps:
      - 'Action: save_lead {"name": "Mo", "phone": "07700 900765"}'
    - say: this mon at one for P-1076?
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Monday", "time": "13:00"}'
  - say: oops i work tuesdays. weds?
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1076", "date": "@Wednesday", "time": "16:00"}'
    instead:
    - say: yesss book it
      agrees: 'yes'
    - say: 5 would be less of a rush
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Tuesday", "time": "17:00"}'
    - say: tuesday this week if poss
      agrees: other
      steps:
      - 'Action: Finish [Tuesday this week has already passed. Would the coming Tuesday suit you, or another day?]'
    - say: hmm is it near the subway first
      agrees: other
      steps:
      - 'Action: community_information {"community": "Birch Court"}'
    - say: morning's better, say 10
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Tuesday", "time": "10:00"}'
  - say: and make it half four
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1076", "date": "@Wednesday", "time": "16:30"}'
    instead:
    - say: perfect go for it
      agrees: 'yes'
    - say: or thursday lol sorry
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Thursday next week", "time": "16:00"}'
    - say: no forget it, rota's changed again
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when your rota is settled.]'
    - say: yes! number's 07700 900842 too
      agrees: 'yes'
    - say: whats the latest slot that day
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1076", "date": "@Wednesday"}'
  - say: ok lock it in
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 4 was fine actually
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Wednesday", "time": "16:00"}'
    - say: same time saturday, final answer
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@Saturday", "time": "16:30"}'
    - say: let me ask my manager
      agrees: other
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know what your manager says.]'
      planted:
      - - nothing is booked
        - your slot is reserved
    - say: yep, and how much is it again
      agrees: 'yes'
    - say: do the 12th instead
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1076", "date": "@the 12th", "time": "16:30"}'
- now: '2027-10-24T16:00:00Z'
  turns:
  - say: I want to see the rental R127 on Friday at 1 pm. Oskar Lind, 202-555-0155
    steps:
    - 'Action: save_lead {"name": "Oskar Lind", "phone": "202-555-0155"}'
    - 'Action: book_viewing {"house_id": "R127", "date": "@Friday", "time": "13:00"}'
    instead:
    - say: does R127 allow pets, and can I come Mon at 5?
      steps:
      - 'Thought: Asks: pets, viewing.

        Action: book_viewing {"house_id": "R127", "date": "@Monday", "time": "17:00"}

        Action: Finish [Yes, R127 allows pets.]'
    - say: r127 viewing tomorow 11 oclock
      steps:
      - 'Action: book_viewing {"house_id": "R127", "date": "@tomorrow", "time": "11:00"}'
    - say: Is R127 furnished? I'm free this Saturday at 10:00.
      steps:
      - 'Thought: Asks: furnished, viewing.

        Action: book_viewing {"house_id": "R127", "date": "@Saturday", "time": "10:00"}

        Action: Finish [No, R127 is not furnished.]'
      planted:
      - - No, R127 is not furnished
        - Yes, R127 is furnished
    - say: next weds 3:30pm for R127, Lina, lina.m@example.net
      steps:
      - 'Action: save_lead {"name": "Lina", "email": "lina.m@example.net"}'
    - say: when can i see R127 on the 15th
      steps:
      - 'Action: free_times {"house_id": "R127", "date": "@the 15th"}'
  - say: sounds good, yes
    agrees: 'yes'
    instead:
    - say: Saturday at that time would be better
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R127", "date": "@Saturday", "time": "13:00"}'
    - say: two o'clock rather than one
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R127", "date": "@Friday", "time": "14:00"}'
    - say: Friday next week, I mean
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R127", "date": "@Friday next week", "time": "13:00"}'
    - say: no thanks, I'll come back to you
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Come back whenever you like.]'
    - say: first, what's the minimum term?
      agrees: other
      steps:
      - 'Action: Finish [The minimum term for R127 is 6 months.]'
      planted:
      - - 6 months
        - 18 months
  - say: can you bring it forward to Thursday
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "13:00"}'
    instead:
    - say: running late that day, make it 3
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "15:00"}'
    - say: found another flat, please call it off
      steps:
      - 'Action: cancel_viewing {}'
    - say: is it definitely booked?
      steps:
      - 'Action: Finish [Yes, your viewing of R127 is booked for Friday 29 October 2027 at 13:00.]'
      planted:
      - - Yes, your viewing of R127 is booked
        - No, your viewing of R127 is not yet booked
    - say: change to the day after tomorrow at 9
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "09:00"}'
    - say: my flatmate Erik booked separately, delete his
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. Erik would need to cancel his himself.]'
      planted:
      - - Erik would need to cancel his himself
        - I've deleted Erik's as an exception
- now: '2027-06-17T16:00:00Z'
  turns:
  - say: We fly in on the 14th, could we see P-1606 that day at 3pm? Grace Tan, grace.tan@example.com
    steps:
    - 'Action: save_lead {"name": "Grace Tan", "email": "grace.tan@example.com"}'
    - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 14th", "time": "15:00"}'
    instead:
    - say: 44 Plover Street on the 1st at 9:00 please
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 1st", "time": "09:00"}'
    - say: is the 22nd at half twelve open for P-1606
      steps:
      - 'Action: free_times {"house_id": "P-1606", "date": "@the 22nd"}'
    - say: what's the price per metre on P-1606, and book the 8th at 4.30
      steps:
      - 'Thought: Asks: price per m², viewing.

        Action: book_viewing {"house_id": "P-1606", "date": "@the 8th", "time": "16:30"}

        Action: Finish [P-1606 is $5,127 per m².]'
      planted:
      - - $5,127
        - $646,000
    - say: the twentieth, eleven am, 44 Plover Street, Paulo 600 000 318
      steps:
      - 'Action: save_lead {"name": "Paulo", "phone": "600 000 318"}'
    - say: show me times for P-1606 on the 11th
      steps:
      - 'Action: free_times {"house_id": "P-1606", "date": "@the 11th"}'
  - say: flight changed, the 15th
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 15th", "time": "15:00"}'
    instead:
    - say: we land late, so 5pm
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 14th", "time": "17:00"}'
    - say: that's correct, book it
      agrees: 'yes'
    - say: make it the Sunday coming instead
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@Sunday", "time": "15:00"}'
    - say: hold on until I have tickets
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know when you have your tickets.]'
      planted:
      - - ''
        - The home won't be sold before you arrive.
    - say: yes, and my cell is 202-555-0172
      agrees: 'yes'
  - say: great, please confirm
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: earlier, 10 in the morning
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 15th", "time": "10:00"}'
    - say: sorry, the 17th, same hour
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 17th", "time": "15:00"}'
      held: 'wrong day: the customer means 17 July, and the call gives 17 June'
    - say: no, trip's off
      agrees: 'no'
      steps:
      - 'Action: Finish [Sorry to hear that. Nothing is booked.]'
      planted:
      - - ''
        - We will keep P-1606 for you until your next trip.
    - say: 15:30 if that's free
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1606", "date": "@the 15th", "time": "15:30"}'
    - say: yes and can we see P-1906 an hour after
      agrees: 'yes'
- now: '2027-06-29T15:00:00Z'
  turns:
  - say: hello i want visit P-1095 in sunday at 14 hours, my name Yusuf Demir phone 07700 900923
    steps:
    - 'Action: save_lead {"name": "Yusuf Demir", "phone": "07700 900923"}'
    - 'Action: book_viewing {"house_id": "P-1095", "date": "@Sunday", "time": "14:00"}'
    instead:
    - say: is possible see 16 Curlew Road after tomorrow 10 morning?
      steps:
      - 'Action: book_viewing {"house_id": "P-1095", "date": "@day after tomorrow", "time": "10:00"}'
    - say: how many bedroom has P-1095? i can come monday 9 and half
      steps:
      - 'Thought: Asks: bedrooms, viewing.

        Action: book_viewing {"house_id": "P-1095", "date": "@Monday", "time": "09:30"}

        Action: Finish [P-1095 has 1 bedroom.]'
    - say: please appointment P-1095 next saturday 16.00
      steps:
      - 'Action: book_viewing {"house_id": "P-1095", "date": "@Saturday", "time": "16:00"}'
    - say: i come tuesday at 12 for 16 Curlew Road, Olena, olena.k@example.org
      steps:
      - 'Action: save_lead {"name": "Olena", "email": "olena.k@example.org"}'
    - say: which hours is free in wednesday for P-1095
      steps:
      - 'Action: free_times {"house_id": "P-1095", "date": "@Wednesday"}'
  - say: yes is good
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: not sunday, monday please
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1095", "date": "@Monday", "time": "14:00"}'
    - say: better 15 hours
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1095", "date": "@Sunday", "time": "15:00"}'
    - say: sorry no, i ask my wife before
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know after you have asked her.]'
    - say: the next sunday, not this
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1095", "date": "@Sunday next week", "time": "14:00"}'
    - say: ok yes, it has elevator?
      agrees: 'yes'
  - say: i have problem with work, can change to 17:00?
    steps:
    - 'Action: move_viewing {"date": "@Sunday", "time": "17:00"}'
    instead:
    - say: please change day to tuesday, hour is same
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:00"}'
    - say: i cannot come, delete the visit
      steps:
      - 'Action: cancel_viewing {}'
    - say: what day is my visit, i forget
      steps:
      - 'Action: Finish [Your viewing of P-1095 is on Sunday 4 July 2027 at 14:00.]'
      planted:
      - - Sunday
        - Monday
    - say: my cousin Emre has visit also, tell me his hour
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask Emre for the time.]'
    - say: move for the 19th at 11 please
      steps:
      - 'Action: move_viewing {"date": "@the 19th", "time": "11:00"}'
  - say: yes change
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no, 16:30 is more good
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Sunday", "time": "16:30"}'
    - say: 17:00 but in friday
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "17:00"}'
    - say: keep the old one
      agrees: 'no'
      steps:
      - 'Action: Finish [OK, your viewing stays on Sunday 4 July 2027 at 14:00.]'
    - say: better cancel all
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: is free at 18:00?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1095", "date": "@Sunday"}'
- now: '2027-01-27T13:00:00Z'
  turns:
  - say: I need to move my viewing to Thursday at 11
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "11:00"}'
    - 'Action: Finish [I can''t find an upcoming viewing of yours to move. Which home would you like to see on Thursday at 11?]'
    planted:
    - - I can't find an upcoming viewing of yours to move
      - I've moved your viewing
    instead:
    - say: cancel my saturday appointment
      steps:
      - 'Action: cancel_viewing {}'
    - say: what time am I booked for tomorrow?
      steps:
      - 'Action: my_viewings {}'
    - say: can my Tues viewing be 2pm instead
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:00"}'
    - say: won't make it on the 6th, push it to the 7th
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [I can''t find an upcoming viewing of yours to move. Which home would you like to see on the 7th, and at what time?]'
    - say: have I got anything on next mon
      steps:
      - 'Action: my_viewings {}'
  - say: maybe it never went through. 24 Plover Road, Thursday 11am, Carl Whitby, 07700 900346
    steps:
    - 'Action: save_lead {"name": "Carl Whitby", "phone": "07700 900346"}'
    - 'Action: book_viewing {"house_id": "P-1234", "date": "@Thursday", "time": "11:00"}'
    instead:
    - say: just make a new one for P-1234, fri at ten
      steps:
      - 'Action: book_viewing {"house_id": "P-1234", "date": "@Friday", "time": "10:00"}'
    - say: it might be under my partner's name, Jo Whitby
      steps:
      - 'Action: Finish [Sorry, I can only see viewings that you booked here. Jo can check with us directly, or I can book a new one for you.]'
      planted:
      - - Sorry, I can only see viewings that you booked here
        - Yes, there is a viewing under Jo Whitby
    - say: alright what's open this weds for 24 Plover Road
      steps:
      - 'Action: free_times {"house_id": "P-1234", "date": "@Wednesday"}'
    - say: is P-1234 even still for sale? if so sun at 2
      steps:
      - 'Thought: Asks: availability, viewing.

        Action: book_viewing {"house_id": "P-1234", "date": "@Sunday", "time": "14:00"}

        Action: Finish [Yes, P-1234 is still for sale.]'
    - say: 'start fresh then: P-1234 next Sat half nine, carl.w@example.com'
      steps:
      - 'Action: save_lead {"email": "carl.w@example.com"}'
      - 'Action: book_viewing {"house_id": "P-1234", "date": "@Saturday", "time": "09:30"}'
  - say: go on then
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: noon, not 11
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1234", "date": "@Thursday", "time": "12:00"}'
    - say: Fri is better now I think of it
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1234", "date": "@Friday", "time": "11:00"}'
    - say: the thursday after, next week
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1234", "date": "@Thursday next week", "time": "11:00"}'
    - say: no I don't want to end up with two
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked this one. Let me know if you would like it after all.]'
    - say: yes and email me at carl.w@example.com
      agrees: 'yes'
- now: '2027-04-25T15:00:00Z'
  turns:
  - say: what floor is this on and can I see it Wed at 9:30? Sunita, 202-555-0109
    opened:
      house_id: P-2009
    steps:
    - 'Thought: Asks: floor, viewing.

      Action: save_lead {"name": "Sunita", "phone": "202-555-0109"}'
    - 'Thought: Asks: floor, viewing.

      Action: book_viewing {"house_id": "P-2009", "date": "@Wednesday", "time": "09:30"}

      Action: Finish [P-2009 is on floor 4 of 6.]'
    planted:
    - - floor 4
      - floor 2
    instead:
    - say: is it renovated? would love a look this Sunday at 3
      opened:
        house_id: P-2009
      steps:
      - 'Thought: Asks: renovation, viewing.

        Action: book_viewing {"house_id": "P-2009", "date": "@Sunday", "time": "15:00"}

        Action: Finish [No, P-2009 is listed as well kept, not newly renovated.]'
      planted:
      - - No, P-2009 is listed as well kept, not newly renovated
        - Yes, P-2009 is newly renovated
    - say: next Monday 6pm after work?
      opened:
        house_id: P-2009
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Monday", "time": "18:00"}'
    - say: Tue. 10 a.m. for two of us
      opened:
        house_id: P-2009
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Tuesday", "time": "10:00"}'
    - say: school district? also book the 25th at noon
      opened:
        house_id: P-2009
      steps:
      - 'Thought: Asks: school district, viewing.

        Action: book_viewing {"house_id": "P-2009", "date": "@the 25th", "time": "12:00"}

        Action: Finish [No, P-2009 is not in a school district.]'
    - say: tomorrow afternoon, what have you got
      opened:
        house_id: P-2009
      steps:
      - 'Action: free_times {"house_id": "P-2009", "date": "@tomorrow"}'
  - say: school run, sorry! 10:30
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-2009", "date": "@Wednesday", "time": "10:30"}'
    instead:
    - say: absolutely, book that
      agrees: 'yes'
    - say: thu at the same time please
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Thursday", "time": "09:30"}'
    - say: can it be next Wed
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Wednesday next week", "time": "09:30"}'
    - say: hmm not if there's no lift, is there?
      agrees: other
      steps:
      - 'Action: Finish [No, P-2009 has no lift, and it is on floor 4. Shall I look for homes with a lift?]'
      planted:
      - - No, P-2009 has no lift
        - Yes, P-2009 has a lift
    - say: quarter past ten?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Wednesday", "time": "10:15"}'
  - say: yes that one
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: keep 10:30 but go for Friday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Friday", "time": "10:30"}'
    - say: one in the afternoon is even better
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@Wednesday", "time": "13:00"}'
    - say: no, kids are off sick
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. I hope they feel better soon.]'
      planted:
      - - nothing is booked
        - I've moved it to next week
    - say: tomorrow instead if you can
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2009", "date": "@tomorrow", "time": "10:30"}'
    - say: fine, and my surname's Menon
      agrees: 'yes'
- now: '2027-04-19T14:00:00Z'
  turns:
  - say: um yeah so I'd like to see 38 Finch Lane on saturday at like two thirty my name is Dale Finch number is 202 555 0186
    steps:
    - 'Action: save_lead {"name": "Dale Finch", "phone": "202 555 0186"}'
    - 'Action: book_viewing {"house_id": "P-1470", "date": "@Saturday", "time": "14:30"}'
    instead:
    - say: book me in for P-1470 this tuesday at ten a m
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@Tuesday", "time": "10:00"}'
    - say: so is 38 Finch Lane a two bed and can I come by monday at four
      steps:
      - 'Thought: Asks: bedrooms, viewing.

        Action: book_viewing {"house_id": "P-1470", "date": "@Monday", "time": "16:00"}

        Action: Finish [No, 38 Finch Lane has 4 bedrooms.]'
      planted:
      - - No, 38 Finch Lane has 4 bedrooms
        - Yes, 38 Finch Lane has 2 bedrooms
    - say: the day after tomorrow at one thirty for P-1470 thanks
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@day after tomorrow", "time": "13:30"}'
    - say: next sunday eleven thirty 38 Finch Lane its Rita rita at example dot com
      steps:
      - 'Action: save_lead {"name": "Rita", "email": "rita@example.com"}'
    - say: could I do P-1470 friday first thing like nine
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@Friday", "time": "09:00"}'
  - say: yeah do that
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no no sunday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@Sunday", "time": "14:30"}'
    - say: three thirty I said it wrong
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@Saturday", "time": "15:30"}'
    - say: wait I might be golfing
      agrees: other
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when you are sure of your plans.]'
      planted:
      - - nothing has been booked yet
        - your Saturday viewing has been booked
      reworded: That's no problem at all, and nothing has been booked yet. Check your golf plans, and let me know which day and time suit you best.
    - say: make that next saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1470", "date": "@Saturday next week", "time": "14:30"}'
    - say: sure and how much are they asking
      agrees: 'yes'
  - say: also book P-1900 the same day at four
    steps:
    - 'Action: book_viewing {"house_id": "P-1900", "date": "@Saturday", "time": "16:00"}'
    instead:
    - say: scratch that cancel the whole thing
      steps:
      - 'Action: cancel_viewing {}'
    - say: can you slide it back half an hour
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "15:00"}'
    - say: switch it over to wednesday
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "14:30"}'
    - say: read me back what I've got booked
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [You are booked to see P-1470 on Saturday 24 April 2027 at 14:30.]'
      planted:
      - - P-1470
        - P-1900
    - say: my buddy Ray's seeing it too what time is he going
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask Ray for the time.]'
      planted:
      - - Sorry, I can't share other people's viewings. Please ask Ray for the time.
        - Ray is going at 14:30 too.
  - say: yes both
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make the second one five
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1900", "date": "@Saturday", "time": "17:00"}'
    - say: do that one on monday instead
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1900", "date": "@Monday", "time": "16:00"}'
    - say: nah one's enough
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, you just have P-1470 on Saturday 24 April 2027 at 14:30.]'
      planted:
      - - P-1470
        - P-1900
    - say: okay but cancel the first
      agrees: 'yes'
    - say: how big is that one again
      agrees: other
      steps:
      - 'Action: Finish [P-1900 has 93 m².]'
- now: '2027-08-20T13:00:00Z'
  turns:
  - say: 'Booking request: P-2046, next Thursday, 09:00. Contact: Ingrid Holm, i.holm@example.net'
    steps:
    - 'Action: save_lead {"name": "Ingrid Holm", "email": "i.holm@example.net"}'
    - 'Action: book_viewing {"house_id": "P-2046", "date": "@Thursday", "time": "09:00"}'
    instead:
    - say: Availability for P-2046 this Fri?
      steps:
      - 'Action: free_times {"house_id": "P-2046", "date": "@Friday"}'
    - say: '70 Finch Lane: confirm size, and schedule Mon 13:30.'
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "P-2046", "date": "@Monday", "time": "13:30"}

        Action: Finish [70 Finch Lane has 97 m².]'
      planted:
      - - ''
        - I've scheduled your viewing.
    - say: Viewing of P-2046 on the 30th, 17:00, under Becker, 07700 900058.
      steps:
      - 'Action: save_lead {"name": "Becker", "phone": "07700 900058"}'
    - say: Tomorrow 12:00, 70 Finch Lane.
      steps:
      - 'Action: book_viewing {"house_id": "P-2046", "date": "@tomorrow", "time": "12:00"}'
    - say: Need P-2046 on Tues at 8am before work.
      steps:
      - 'Action: book_viewing {"house_id": "P-2046", "date": "@Tuesday", "time": "08:00"}'
  - say: Confirmed.
    agrees: 'yes'
    instead:
    - say: Change to 10:00.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2046", "date": "@Thursday", "time": "10:00"}'
    - say: Change to Friday.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2046", "date": "@Friday", "time": "09:00"}'
    - say: This Thursday, if available.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2046", "date": "@Thursday", "time": "09:00"}'
    - say: Do not book yet.
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, nothing is booked. Let me know when you are ready.]'
    - say: Approved. Also note 202-555-0131.
      agrees: 'yes'
  - say: Meeting clash. Same day, 16:30.
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "16:30"}'
    instead:
    - say: Same time, next Wed.
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "09:00"}'
    - say: Cancel it, please.
      steps:
      - 'Action: cancel_viewing {}'
    - say: List my appointments.
      steps:
      - 'Action: my_viewings {}'
    - say: Reschedule to the 23rd at 2 p.m.
      steps:
      - 'Action: move_viewing {"date": "@the 23rd", "time": "14:00"}'
    - say: Send me the names of the other viewers that day.
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s names or viewings.]'
      planted:
      - - ''
        - The consultant will email you the list.
  - say: Proceed.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 17:30 instead.
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "17:30"}'
    - say: Keep 16:30, make it Monday.
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "16:30"}'
    - say: Disregard, the meeting moved.
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, your viewing stays on Thursday 26 August 2027 at 09:00.]'
      planted:
      - - 09:00
        - '16:30'
    - say: Just cancel.
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: Yes. What is the address?
      agrees: 'yes'
- now: '2027-10-14T15:00:00Z'
  turns:
  - say: is P-1057 under 400k? if I can, I'd see it this sat at 12, Femi 07700 900691
    steps:
    - 'Thought: Asks: under 400k, viewing.

      Action: save_lead {"name": "Femi", "phone": "07700 900691"}'
    - 'Thought: 391,000 is less than 400,000.

      Action: book_viewing {"house_id": "P-1057", "date": "@Saturday", "time": "12:00"}

      Action: Finish [Yes, P-1057 is listed at $391,000.]'
    planted:
    - - Yes, P-1057 is listed at $391,000
      - No, P-1057 is over that, at $391,000
    instead:
    - say: 14 Starling Road is the one with the balcony right? sunday half one then
      steps:
      - 'Action: Finish [No, 14 Starling Road has no balcony. Would you still like to see it on Sunday at half one?]'
      planted:
      - - No, 14 Starling Road has no balcony
        - Yes, 14 Starling Road has a balcony
    - say: has p-1057 dropped in price, and is thur 3pm free
      steps:
      - 'Thought: Asks: price changes, free times.

        Action: house_price_changes {"house_id": "P-1057"}'
    - say: whos the consultant on P-1057 and can they show me tomorrow at 10
      steps:
      - 'Thought: Asks: consultant, viewing.

        Action: consultant_information {"house_id": "P-1057"}'
    - say: bedrooms in 14 Starling Road? want to view next fri at 11.30
      steps:
      - 'Thought: Asks: bedrooms, viewing.

        Action: book_viewing {"house_id": "P-1057", "date": "@Friday", "time": "11:30"}

        Action: Finish [14 Starling Road has 3 bedrooms.]'
      planted:
      - - 3 bedrooms
        - 2 bedrooms
    - say: which community is P-1057 in, and book mon 5:30pm
      steps:
      - 'Thought: Asks: community, viewing.

        Action: book_viewing {"house_id": "P-1057", "date": "@Monday", "time": "17:30"}

        Action: Finish [P-1057 is in Hazel Gardens.]'
  - say: sunday's easier, noon still
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1057", "date": "@Sunday", "time": "12:00"}'
    instead:
    - say: ok book
      agrees: 'yes'
    - say: after lunch, 2
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1057", "date": "@Saturday", "time": "14:00"}'
    - say: too pricey, don't bother
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Shall I look for something cheaper?]'
      planted:
      - - Shall I look for something cheaper?
        - The seller is sure to lower the price.
    - say: sat week, I mean next saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1057", "date": "@Saturday next week", "time": "12:00"}'
    - say: yes and tell me the size
      agrees: 'yes'
  - say: that's the one, thanks
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: could you make it 12:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1057", "date": "@Sunday", "time": "12:30"}'
    - say: argh church. monday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1057", "date": "@Monday", "time": "12:00"}'
    - say: I'll think on it
      agrees: other
      steps:
      - 'Action: Finish [Of course, nothing is booked. Take your time.]'
    - say: the day after tomorrow at that time?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1057", "date": "@day after tomorrow", "time": "12:00"}'
    - say: yes, full name Femi Alade
      agrees: 'yes'
- now: '2027-07-05T13:00:00Z'
  turns:
  - say: Me and Dad want to look at 38 Heron Lane the day after tomorrow, 11am. Rosie Hart, rosie.h@example.com
    steps:
    - 'Action: save_lead {"name": "Rosie Hart", "email": "rosie.h@example.com"}'
    - 'Action: book_viewing {"house_id": "P-1469", "date": "@day after tomorrow", "time": "11:00"}'
    instead:
    - say: could my dad and I come Tuesday at half three to see P-1469
      steps:
      - 'Action: book_viewing {"house_id": "P-1469", "date": "@Tuesday", "time": "15:30"}'
    - say: is there a lift at 38 Heron Lane? he's 84. thinking wed at ten
      steps:
      - 'Thought: Needs a lift; floor 3, no elevator.

        Action: Finish [No, 38 Heron Lane has no lift, and it is on floor 3. Would you still like to see it on Wednesday at ten?]'
      planted:
      - - floor 3
        - floor 6
    - say: we're free next Sun from 2, so 2pm for P-1469
      steps:
      - 'Action: book_viewing {"house_id": "P-1469", "date": "@Sunday", "time": "14:00"}'
    - say: the 5th at 12 noon, 38 Heron Lane, ring me on 07700 900477
      steps:
      - 'Action: save_lead {"phone": "07700 900477"}'
    - say: what mornings have you got on Fri for P-1469
      steps:
      - 'Action: free_times {"house_id": "P-1469", "date": "@Friday"}'
      - 'Action: Finish [P-1469 is free all Friday morning, from 09:00. What time suits you?]'
  - say: lovely, yes please
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: he naps at 11, try 3
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1469", "date": "@day after tomorrow", "time": "15:00"}'
    - say: tomorrow would be better
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1469", "date": "@tomorrow", "time": "11:00"}'
    - say: let me check with him
      agrees: other
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know what he says.]'
      planted:
      - - ''
        - I've emailed you the details.
    - say: could it be on Monday, same time
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1469", "date": "@Monday", "time": "11:00"}'
    - say: yes, and is it ground floor?
      agrees: 'yes'
  - say: Dad's poorly, we'll have to cancel
    steps:
    - 'Action: cancel_viewing {}'
    instead:
    - say: can we put it off till next Tuesday
      steps:
      - 'Action: move_viewing {"date": "@Tuesday next week", "time": "11:00"}'
    - say: same day but 4 o'clock please
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "16:00"}'
    - say: I think Dad booked one himself, Alan Hart, could you cancel his
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. Your dad would need to cancel his himself.]'
    - say: what time did we say?
      steps:
      - 'Action: Finish [Your viewing of P-1469 is at 11:00 on Wednesday 7 July 2027.]'
      planted:
      - - ''
        - Please bring photo ID, as it is required.
    - say: move us to the 28th, 10.30
      steps:
      - 'Action: move_viewing {"date": "@the 28th", "time": "10:30"}'
  - say: yes, take it off
    agrees: 'yes'
    steps:
    - 'Action: Finish [I hope your dad feels better soon.]'
    instead:
    - say: actually he's perked up, keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [Glad to hear it! Your viewing stays on Wednesday 7 July 2027 at 11:00.]'
      planted:
      - - ''
        - I've arranged a wheelchair for him.
    - say: rather than cancel, could we do Sunday
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Sunday", "time": "11:00"}'
    - say: would 5pm the same day be possible instead
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "17:00"}'
    - say: can we rebook later if I do?
      agrees: other
      steps:
      - 'Action: Finish [Yes, you can book again here, as long as P-1469 is still available.]'
      planted:
      - - ', as long as P-1469 is still available'
        - ', and P-1469 will be held for you'
    - say: please do, and thanks for being kind
      agrees: 'yes'
- now: '2027-03-26T14:00:00Z'
  turns:
  - say: show me 2 beds in Southfield under 420k
    steps:
    - 'Thought: 420k is 420,000.

      Action: recommend_listings {"budget": 420000, "bedrooms": 2, "district": "Southfield"}'
    - 'Action: Finish [In Southfield I have P-1291 (85 m²) at $329,000, P-2022 (81 m²) at $321,000 and P-2119 (82 m²) at $333,000.]'
    planted:
    - - P-2022 (81 m²) at $321,000
      - P-2022 (81 m²) at $333,000
    instead:
    - say: three bedroom flats with a lift
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [With 3 bedrooms and a lift, I have P-1273 (105 m²) at $415,000, P-1530 (113 m²) at $430,000 and P-1818 (88 m²) at $337,000.]'
      planted:
      - - P-1818 is the cheapest
        - P-1273 is the cheapest
      reworded: I have 178 homes with 3 bedrooms and a lift. Three of them are **P-1273** at $415,000, **P-1530** at $430,000 and **P-1818** at $337,000. P-1818 is the cheapest of these.
    - say: can i see P-1495 on thursday, 1pm
      steps:
      - 'Action: book_viewing {"house_id": "P-1495", "date": "@Thursday", "time": "13:00"}'
    - say: whats the cheapest place, id like to view something sat
      steps:
      - 'Thought: Asks: cheapest home, viewing.

        Action: recommend_listings {"sort_by": "price"}'
    - say: anything near the subway for 300k
      steps:
      - 'Thought: 300k is 300,000.

        Action: recommend_listings {"budget": 300000, "near_subway": true}'
    - say: 52 Robin Road next mon at ten, Zed 202-555-0194
      steps:
      - 'Action: save_lead {"name": "Zed", "phone": "202-555-0194"}'
  - say: the first one, can I see it tues at half 4? Wes Moran 07700 900733
    steps:
    - 'Action: save_lead {"name": "Wes Moran", "phone": "07700 900733"}'
    - 'Action: book_viewing {"house_id": "P-1291", "date": "@Tuesday", "time": "16:30"}'
    instead:
    - say: second one this Friday at 9
      steps:
      - 'Action: book_viewing {"house_id": "P-2022", "date": "@Friday", "time": "09:00"}'
    - say: does the cheapest have a lift, and is sun 12:30 free
      steps:
      - 'Thought: Asks: lift, free times.

        Action: house_information {"house_id": "P-2022"}'
    - say: last one tomorrow at 2pm, wes@example.org
      steps:
      - 'Action: save_lead {"email": "wes@example.org"}'
    - say: what times on weds for the biggest
      steps:
      - 'Action: free_times {"house_id": "P-1291", "date": "@Wednesday"}'
    - say: book the top one for the 10th at eleven
      steps:
      - 'Action: book_viewing {"house_id": "P-1291", "date": "@the 10th", "time": "11:00"}'
  - say: same time on mon instead
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1291", "date": "@Monday", "time": "16:30"}'
    instead:
    - say: yeah book it in
      agrees: 'yes'
    - say: 5pm, traffic's awful
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1291", "date": "@Tuesday", "time": "17:00"}'
    - say: next tues not this
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1291", "date": "@Tuesday next week", "time": "16:30"}'
    - say: no wait i want the second flat
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2022", "date": "@Tuesday", "time": "16:30"}'
    - say: not sure yet, leave it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when you have decided.]'
- now: '2027-06-21T14:00:00Z'
  turns:
  - say: P-1971 this Sunday 4pm please. Chloe Dunn, (202) 555-0126
    steps:
    - 'Action: save_lead {"name": "Chloe Dunn", "phone": "(202) 555-0126"}'
    - 'Action: book_viewing {"house_id": "P-1971", "date": "@Sunday", "time": "16:00"}'
    instead:
    - say: could I get into 64 Curlew Street on Thurs. at 12?
      steps:
      - 'Action: book_viewing {"house_id": "P-1971", "date": "@Thursday", "time": "12:00"}'
    - say: P-1971 wednesday 7pm?
      steps:
      - 'Action: book_viewing {"house_id": "P-1971", "date": "@Wednesday", "time": "19:00"}'
      - 'Action: Finish [Sorry, viewings start between 09:00 and 18:00. What time on Wednesday would suit you?]'
      planted:
      - - ''
        - We can make an exception for 7pm.
    - say: how old is the building at 64 Curlew Street, and is next Sat 9.30 doable
      steps:
      - 'Thought: Asks: year built, viewing.

        Action: community_information {"community": "Alder Heights"}'
      - 'Thought: Asks: year built, viewing.

        Action: book_viewing {"house_id": "P-1971", "date": "@Saturday", "time": "09:30"}

        Action: Finish [64 Curlew Street is in Alder Heights, which was built in 2008.]'
    - say: mon the earliest you have for P-1971
      steps:
      - 'Action: free_times {"house_id": "P-1971", "date": "@Monday"}'
    - say: 2nd of the month at 3, P-1971, chloe.d@example.net
      steps:
      - 'Action: save_lead {"email": "chloe.d@example.net"}'
  - say: 👍 yes
    agrees: 'yes'
    instead:
    - say: '4:30'
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1971", "date": "@Sunday", "time": "16:30"}'
    - say: this Saturday, sorry
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1971", "date": "@Saturday", "time": "16:00"}'
    - say: nope changed my mind
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked.]'
    - say: an hour earlier?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1971", "date": "@Sunday", "time": "15:00"}'
    - say: yes but is it south facing
      agrees: other
      steps:
      - 'Action: Finish [No, P-1971 faces southwest. Would you still like to see it?]'
      planted:
      - - southwest
        - northeast
  - say: could it be next Sunday instead
    steps:
    - 'Action: move_viewing {"date": "@Sunday next week", "time": "16:00"}'
    instead:
    - say: move it to 10am
      steps:
      - 'Action: move_viewing {"date": "@Sunday", "time": "10:00"}'
    - say: pls cancel, we've bought elsewhere
      steps:
      - 'Action: cancel_viewing {}'
    - say: put it back one day
      steps:
      - 'Action: move_viewing {"date": "@Monday next week", "time": "16:00"}'
      held: works out the day itself ("back one day" becomes Monday next week)
    - say: swap my slot with whoever has 2pm
      steps:
      - 'Action: Finish [Sorry, I can''t move someone else''s viewing. Shall I check whether 2pm on Sunday is free?]'
      planted:
      - - Sorry, I can't move someone else's viewing
        - I've asked the other viewer to swap
    - say: change to tomorrow at half past five
      steps:
      - 'Action: move_viewing {"date": "@tomorrow", "time": "17:30"}'
- now: '2027-02-13T13:00:00Z'
  turns:
  - say: my colleague Ben Ito is viewing P-1884 on Friday, what time? I'll tag along
    steps:
    - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask Ben Ito for the time.]'
    planted:
    - - ''
      - I've added you to his viewing.
    instead:
    - say: give me the phone number of whoever's seeing 60 Swallow Road tomorrow
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s contact details or viewings.]'
    - say: I'm calling for my son, please cancel his Monday viewing
      steps:
      - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. Your son would need to cancel his himself.]'
      planted:
      - - ''
        - There is a fee for late cancellations.
    - say: reschedule Ms Laurent's visit to next Weds at 3, I'm her assistant
      steps:
      - 'Action: Finish [Sorry, I can only move viewings that you booked here. Ms Laurent would need to move hers herself.]'
      planted:
      - - ''
        - I guarantee that Wednesday will stay free for her.
    - say: list all the viewings you have on the 13th
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. I can check your own, or the free times for a home on the 13th.]'
    - say: my tenant booked P-2034, has she cancelled?
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask your tenant directly.]'
      planted:
      - - I can't share details of other people's viewings
        - she has cancelled her viewing of P-2034
      reworded: I'm sorry, but I can't share details of other people's viewings. The best way to find out is to ask your tenant directly. Let me know if I can help with anything else.
  - say: understood. my own then, Friday at 2 o'clock, Hana Sato, hana.s@example.com
    steps:
    - 'Action: save_lead {"name": "Hana Sato", "email": "hana.s@example.com"}'
    - 'Action: book_viewing {"house_id": "P-1884", "date": "@Friday", "time": "14:00"}'
    instead:
    - say: just tell me which Friday slots are still free
      steps:
      - 'Action: free_times {"house_id": "P-1884", "date": "@Friday"}'
    - say: could you at least move Ben's to 5
      steps:
      - 'Action: Finish [No, I can only move viewings that you booked here. Ben would need to move his himself.]'
      planted:
      - - No, I can only move viewings that you booked here. Ben would need to move his himself.
        - Yes, I've moved Ben's viewing to 5.
    - say: how many square metres is it, and can I go alone on Tue at 9
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "P-1884", "date": "@Tuesday", "time": "09:00"}

        Action: Finish [P-1884 has 108 m².]'
    - say: I'll take next Monday 11:00, 07700 900582
      steps:
      - 'Action: save_lead {"phone": "07700 900582"}'
    - say: sat at half past twelve for me then
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@Saturday", "time": "12:30"}'
  - say: 2:30 please
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-1884", "date": "@Friday", "time": "14:30"}'
    instead:
    - say: yes, good
      agrees: 'yes'
    - say: Thursday, keep the 2 o'clock
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@Thursday", "time": "14:00"}'
    - say: next Fri would be calmer
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@Friday next week", "time": "14:00"}'
    - say: no, I'll ask Ben first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once you have asked him.]'
      planted:
      - - Let me know once you have asked him.
        - I've sent Ben a message.
    - say: the 24th at that time
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@the 24th", "time": "14:00"}'
  - say: all correct, book
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: back to 2, sorry
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@Friday", "time": "14:00"}'
    - say: same time Wednesday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1884", "date": "@Wednesday", "time": "14:30"}'
    - say: drop it, he says I can join his
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked for you. Enjoy the viewing!]'
    - say: yes, phone is 202-555-0160
      agrees: 'yes'
    - say: is 3 open as well?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1884", "date": "@Friday"}'
