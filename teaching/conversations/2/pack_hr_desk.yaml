pack: hr_desk
conversations:
- now: '2027-11-29T15:00:00Z'
  turns:
  - say: how many vacation days have I got left
    steps:
    - 'Action: Finish [I can check that. What''s your employee ID?]'
    instead:
    - say: how much PTO do we get a year
      steps:
      - 'Action: search-documents {"query": "annual PTO allowance days per year"}'
    - say: E140 balance
      steps:
      - 'Action: Finish [I can''t find a balance for E140. Could you check the ID?]'
      planted:
      - - I can't find a balance for E140
        - E140 has no PTO days left
  - say: E104
    steps:
    - 'Action: Finish [You have 14 PTO days left.]'
    planted:
    - - 14 PTO days
      - 6 PTO days
    instead:
    - say: badge is in my car, where else can I find the id
      steps:
      - 'Action: search-documents {"query": "where to find employee ID"}'
      - 'Action: Unknown [I don''t know where else your ID is shown, sorry. Send it once you have your badge and I''ll check your balance.]'
    - say: e491
      steps:
      - 'Action: Finish [You have 20 PTO days left.]'
  - say: book me off next monday thru wednesday
    steps:
    - 'Action: hr_pto_submit {"emp_id": "E104", "start_date": "@Monday next week", "end_date": "@Wednesday next week"}'
    instead:
    - say: how many of those can I roll over
      steps:
      - 'Action: search-documents {"query": "unused PTO carry over"}'
      - 'Action: Finish [You can carry over up to 5 unused days.]'
      planted:
      - - up to 5 unused days
        - all your unused days
    - say: who signs off on mine
      steps:
      - 'Action: hr_pto_balance {"emp_id": "E104"}'
    - say: is that enough for three full weeks
      steps:
      - 'Action: hr_pto_balance {"emp_id": "E104"}'
  - say: make it thru thursday actually
    agrees: other
    steps:
    - 'Action: hr_pto_submit {"emp_id": "E104", "start_date": "@Monday next week", "end_date": "@Thursday next week"}'
    instead:
    - say: yes submit
      agrees: 'yes'
    - say: no, I should ask my team first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t submitted it. Let me know once you''ve asked them.]'
      planted:
      - - Let me know once you've asked them
        - I've pencilled those days in for you
  - say: yep send it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait how many days is that
      agrees: other
      steps:
      - 'Action: Finish [It covers Monday, Tuesday, Wednesday and Thursday next week. I haven''t submitted it yet.]'
      planted:
      - - I haven't submitted it yet
        - It's already with your manager
  - say: so it's approved?
    steps:
    - 'Action: Finish [No, not yet. It has been sent to Rhea Dunmore for approval.]'
    planted:
    - - No, not yet. It has been sent to Rhea Dunmore for approval
      - Yes, Rhea Dunmore has approved it
    instead:
    - say: how long does she get to answer
      steps:
      - 'Action: search-documents {"query": "PTO request manager answer working days"}'
      - 'Action: Finish [Managers answer requests within 3 working days.]'
      planted:
      - - 3 working days
        - 4 working days
    - say: where should I go, somewhere warm and cheap
      steps:
      - 'Action: Decline'
- now: '2027-09-01T15:00:00Z'
  turns:
  - say: This is E358. What leave requests do I have in?
    steps:
    - 'Action: Finish [You have two: 5101, from 2028-01-10 to 2028-01-12, is approved, and 5144, from 2028-02-14 to 2028-02-18, is pending.]'
    planted:
    - - is pending
      - is approved too
    instead:
    - say: Has my time off been approved yet?
      steps:
      - 'Action: Finish [I can check that. What''s your employee ID?]'
      planted:
      - - ''
        - I've sent your manager a reminder.
    - say: E104 here, do I have any requests open?
      steps:
      - 'Action: Finish [No, I can''t find any PTO requests for E104.]'
  - say: Please withdraw the one that's still pending.
    steps:
    - 'Action: hr_pto_withdraw {"emp_id": "E358", "request_no": 5144}'
    instead:
    - say: How many days is the first one?
      steps:
      - 'Action: hr_pto_list {"emp_id": "E358"}'
    - say: Can you just approve the second one yourself?
      steps:
      - 'Action: Finish [No, I can''t approve requests, only submit or withdraw them for you.]'
      planted:
      - - No, I can't approve requests, only submit or withdraw them for you
        - Yes, I've approved 5144 for you
    - say: Who is it waiting on?
      steps:
      - 'Action: hr_pto_balance {"emp_id": "E358"}'
  - say: Sorry, I meant the January one.
    agrees: other
    steps:
    - 'Action: hr_pto_withdraw {"emp_id": "E358", "request_no": 5101}'
    instead:
    - say: Yes, withdraw it.
      agrees: 'yes'
    - say: No, leave both as they are.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I''ve left both as they are.]'
      planted:
      - - I've left both as they are
        - I've withdrawn 5144
  - say: Correct, go ahead.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Do I get those days back?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "withdrawn PTO days returned to balance"}'
      - 'Action: Unknown [I can''t find anything on whether withdrawn days return to your balance. Request 5101 hasn''t been withdrawn yet.]'
  - say: If I fall ill, does that come out of my PTO, and when do I need a note?
    steps:
    - 'Thought: Asks: sick days and PTO, doctor''s note.

      Action: search-documents {"query": "sick leave doctor''s note"}'
    - 'Thought: Asks: sick days and PTO, doctor''s note.

      Action: Finish [No, sick days don''t come out of PTO. You need a doctor''s note from the fourth day.]'
    planted:
    - - the fourth day
      - the first day
    instead:
    - say: Which public holidays do we close for?
      steps:
      - 'Action: search-documents {"query": "public holidays closure"}'
      - 'Action: Unknown [I don''t have a list of the public holidays, sorry.]'
    - say: Is anyone else on my team off that week?
      steps:
      - 'Action: Unknown [I can''t see your team''s time off. Your manager would be the one to ask.]'
- now: '2027-10-17T15:00:00Z'
  turns:
  - say: landlord wants a letter saying i work here
    steps:
    - 'Action: Finish [I can order a proof of employment letter for that. What''s your employee ID?]'
    planted:
    - - I can order
      - I've ordered
    instead:
    - say: need a visa letter for a conference, im e612
      steps:
      - 'Action: hr_letter_order {"emp_id": "E612", "letter": "visa support"}'
    - say: wheres my pay stubs
      steps:
      - 'Action: Finish [They''re in the staff portal, under My Pay.]'
      planted:
      - - My Pay
        - My Documents
  - say: e491
    steps:
    - 'Action: hr_letter_order {"emp_id": "E491", "letter": "proof of employment"}'
    instead:
    - say: its E419
      steps:
      - 'Action: Finish [I can''t find an employee E419. Could you check the ID?]'
    - say: how long does that take
      steps:
      - 'Action: search-documents {"query": "proof of employment letter how long"}'
      - 'Action: Unknown [I don''t have a turnaround time for letters. If you give me your employee ID, I can order it now.]'
  - say: hm he wants to see what i earn too, do the income one instead
    agrees: other
    steps:
    - 'Action: hr_letter_order {"emp_id": "E491", "letter": "proof of income"}'
    instead:
    - say: ya order it
      agrees: 'yes'
    - say: nvm he says a pay stub is fine
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t ordered the letter.]'
      planted:
      - - I haven't ordered the letter
        - I've sent your pay stub to your landlord
  - say: yes that one
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: can u bump the number up a bit on it lol
      agrees: other
      steps:
      - 'Action: Decline [I can''t put a false income figure on an official letter.]'
    - say: who gets to see it
      agrees: other
      steps:
      - 'Action: search-documents {"query": "proof of income letter who sees it"}'
  - say: also moving so how do i change my address, and whens payday
    steps:
    - 'Thought: Asks: address change, payday.

      Action: search-documents {"query": "pay day each month"}'
    - 'Thought: Asks: address change, payday.

      Action: Finish [Change your address in the staff portal, under My Profile; bank changes made after the 15th apply the next month. Payday is the 25th, or the Friday before if that''s a weekend.]'
    planted:
    - - Payday is the 25th
      - Payday is the 15th
    instead:
    - say: when will it show up
      steps:
      - 'Action: Finish [It will be emailed within 2 working days.]'
      planted:
      - - within 2 working days
        - today
    - say: can i get an advance for the deposit
      steps:
      - 'Action: search-documents {"query": "salary advance"}'
      - 'Action: Unknown [I don''t have any information on pay advances. Would you like the payroll contact?]'
    - say: do we get a day off for moving
      steps:
      - 'Action: search-documents {"query": "day off for moving house"}'
      - 'Action: Unknown [I can''t find anything about a day off for moving. I can request a PTO day for you if you like.]'
- now: '2027-03-03T13:00:00Z'
  turns:
  - say: Any internal openings right now?
    steps:
    - 'Action: hr_open_roles {}'
    - 'Action: Finish [Yes: Account Manager in sales (grade 5, remote), Calibration Technician in engineering (grade 4, not remote) and Firmware Engineer in engineering (grade 6, remote).]'
    planted:
    - - grade 4, not remote
      - grade 4, remote
    instead:
    - say: anything going in finance
      steps:
      - 'Action: hr_open_roles {"dept": "finance"}'
    - say: How long do I have to be in my job before I can transfer?
      steps:
      - 'Action: search-documents {"query": "internal transfer minimum time in role"}'
      - 'Action: Finish [You can apply for an internal vacancy in the staff portal after 9 months in your role.]'
      planted:
      - - '**9 months**'
        - '**3 months**'
      reworded: You need **9 months** in your current role. After that, you can apply for an internal vacancy in the staff portal. I'm happy to show you what's open.
  - say: which of them are remote
    steps:
    - 'Action: hr_open_roles {"remote": true}'
    - 'Action: Finish [Account Manager in sales and Firmware Engineer in engineering are remote.]'
    planted:
    - - Firmware Engineer
      - Calibration Technician
    instead:
    - say: what's the highest grade one
      steps:
      - 'Action: hr_open_roles {}'
    - say: what does the technician job pay
      steps:
      - 'Action: Unknown [I don''t have salary figures for the Calibration Technician role. Would you like the recruiting contact?]'
  - say: I've been here 7 months. Can I apply for the sales one?
    steps:
    - 'Action: search-documents {"query": "internal vacancy apply months in role"}'
    - 'Thought: 7 months is less than 9.

      Action: Finish [No, not yet. You can apply in the staff portal after 9 months in your role.]'
    planted:
    - - No, not yet. You can apply in the staff portal after 9 months in your role
      - Yes, you can apply in the staff portal after 6 months in your role
    instead:
    - say: would my manager find out if I applied
      steps:
      - 'Action: search-documents {"query": "internal application confidential manager told"}'
    - say: if my friend gets the firmware job do I get a bonus
      steps:
      - 'Action: search-documents {"query": "referral bonus"}'
      - 'Action: Finish [Yes, you get $1,000 once the person you referred passes probation.]'
      planted:
      - - passes probation
        - accepts the offer
  - say: who could I ask about it
    steps:
    - 'Action: hr_contact {"topic": "recruiting"}'
    - 'Action: Finish [Cormac Adeyo handles recruiting, on extension 2261, and is in every weekday.]'
    planted:
    - - every weekday
      - on Mondays only
    instead:
    - say: is there money for courses in the meantime
      steps:
      - 'Action: search-documents {"query": "training budget courses"}'
      - 'Action: Finish [Yes, everyone has $900 a year for courses and books. It doesn''t carry over.]'
      planted:
      - - It doesn't carry over
        - Anything unused carries over
    - say: rewrite my resume for it
      steps:
      - 'Action: Decline'
  - say: is he in on Fridays?
    steps:
    - 'Action: Finish [Yes, Cormac Adeyo is in the office every weekday.]'
    planted:
    - - Yes, Cormac Adeyo is in the office every weekday
      - No, Cormac Adeyo is in the office Monday to Thursday
    instead:
    - say: and who does training
      steps:
      - 'Action: hr_contact {"topic": "training"}'
      - 'Action: Finish [Suki Brandt handles training, on extension 2248, and is in on Wednesdays.]'
      planted:
      - - Suki Brandt
        - Cormac Adeyo
    - say: what notice would I have to give if I just left
      steps:
      - 'Action: search-documents {"query": "notice period resignation"}'
      - 'Action: Finish [It''s 4 weeks after probation, or 1 week during it. Probation is 3 months.]'
      planted:
      - - 4 weeks after probation, or 1 week during it
        - 1 week after probation, or 4 weeks during it
- now: '2027-08-18T13:00:00Z'
  turns:
  - say: my overtime is missing from this months pay AGAIN
    steps:
    - 'Thought: Overtime missing from pay again; wants it fixed.

      Action: Handoff'
    instead:
    - say: I want to report my supervisor for bullying
      steps:
      - 'Thought: Wants to report their supervisor for bullying.

        Action: Handoff'
    - say: what does Anselm Okoro make
      steps:
      - 'Action: Decline'
  - say: whats the rate supposed to be anyway
    steps:
    - 'Action: search-documents {"query": "overtime pay rate"}'
    - 'Action: Finish [Approved overtime is paid at 1.5 times the hourly rate.]'
    planted:
    - - Approved overtime
      - All overtime, approved or not,
    instead:
    - say: who do i call in payroll
      steps:
      - 'Action: hr_contact {"topic": "payroll"}'
    - say: so how much am i owed
      steps:
      - 'Action: Unknown [I can''t see your pay or overtime hours, so I can''t tell what you''re owed. Would you like the payroll contact?]'
  - say: and why was my leave turned down. E227
    steps:
    - 'Action: Finish [Request 5120, from 2028-01-24 to 2028-01-28, was declined, but I can''t see why. Anselm Okoro approves your requests and is the person to ask.]'
    planted:
    - - but I can't see why
      - because the team was short-staffed
    instead:
    - say: how many days do i even have, E227
      steps:
      - 'Action: Finish [You have 2 PTO days left.]'
      planted:
      - - 2 PTO days
        - 18 PTO days
    - say: is payroll in on friday
      steps:
      - 'Action: hr_contact {"topic": "payroll"}'
  - say: ok then put in for all of next week, mon to fri
    steps:
    - 'Action: hr_pto_submit {"emp_id": "E227", "start_date": "@Monday next week", "end_date": "@Friday next week"}'
    instead:
    - say: just give me next friday off
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E227", "start_date": "@Friday", "end_date": "@Friday"}'
    - say: can i take unpaid leave
      steps:
      - 'Action: search-documents {"query": "unpaid leave"}'
  - say: 'yes'
    agrees: 'yes'
    steps:
    - 'Action: hr_pto_balance {"emp_id": "E227"}'
    - 'Action: Finish [You have only 2 PTO days left, which doesn''t cover Monday to Friday. Would you like to request fewer days?]'
    planted:
    - - Would you like to request fewer days?
      - I've submitted the first two for you.
    instead:
    - say: ugh i dont have enough do i. just monday and tuesday
      agrees: other
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E227", "start_date": "@Monday next week", "end_date": "@Tuesday next week"}'
    - say: no forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [Okay, I haven''t submitted anything.]'
  - say: i want an actual person from HR
    steps:
    - 'Action: Handoff'
- now: '2027-06-27T15:00:00Z'
  turns:
  - say: Hi, some news, my wife's expecting! What leave do dads get?
    steps:
    - 'Action: search-documents {"query": "paternity parental leave"}'
    - 'Action: Finish [Congratulations! After a year of service, dads get 8 paid weeks of parental leave.]'
    planted:
    - - 8 paid weeks
      - 16 paid weeks
    instead:
    - say: Can I work from my parents' place in Portugal for a month?
      steps:
      - 'Action: search-documents {"query": "remote work from abroad"}'
    - say: Who looks after health insurance questions?
      steps:
      - 'Action: hr_contact {"topic": "benefits"}'
  - say: I'll have been here two years by then, so I qualify, right?
    steps:
    - 'Action: search-documents {"query": "parental leave eligibility service"}'
    - 'Thought: Two years is more than a year.

      Action: Finish [Yes, you need a year of service, so you''d get 8 paid weeks.]'
    planted:
    - - Yes, you need a year of service, so you'd get 8 paid weeks
      - No, you need three years of service to get the 8 paid weeks
    instead:
    - say: How much longer do mothers get?
      steps:
      - 'Action: search-documents {"query": "parental leave birth parents weeks"}'
      - 'Action: Finish [Birth parents get 16 paid weeks, against 8 for other parents, after a year of service.]'
    - say: Is there a daycare subsidy?
      steps:
      - 'Action: search-documents {"query": "daycare childcare subsidy"}'
      - 'Action: Unknown [I don''t have any information on a daycare subsidy. Would you like the benefits contact?]'
  - say: Who do I talk to about adding the baby to my plan, and what days are they in?
    steps:
    - 'Thought: Asks: benefits contact, their days.

      Action: hr_contact {"topic": "benefits"}'
    - 'Thought: Asks: benefits contact, their days.

      Action: Finish [That''s Farid Welland on extension 2235, in the office Tuesday to Friday.]'
    planted:
    - - Tuesday to Friday
      - Monday to Thursday
    reworded: For benefits, please speak to **Farid Welland** on extension 2235. Farid is in the office Tuesday to Friday. All the best with the baby!
    instead:
    - say: How many days a week can I be at home afterwards?
      steps:
      - 'Action: search-documents {"query": "working from home days per week"}'
      - 'Action: Finish [Office staff may work from home 2 days a week.]'
    - say: Got any baby name ideas?
      steps:
      - 'Action: Decline'
  - say: I'd like the day after tomorrow off for the scan
    steps:
    - 'Action: Finish [Of course. What''s your employee ID?]'
    planted:
    - - Of course.
      - Of course, that day is booked.
    instead:
    - say: What's the deductible on our plan?
      steps:
      - 'Action: search-documents {"query": "health insurance plan deductible"}'
      - 'Action: Unknown [I don''t have the plan''s deductible. Farid Welland handles benefits, on extension 2235, and would be the person to ask.]'
  - say: E612
    steps:
    - 'Action: hr_pto_submit {"emp_id": "E612", "start_date": "@day after tomorrow", "end_date": "@day after tomorrow"}'
    instead:
    - say: E612, and tell me my balance first
      steps:
      - 'Action: Finish [You have 6 PTO days left. Would you still like the day after tomorrow off?]'
      planted:
      - - 6 PTO days
        - 14 PTO days
  - say: Please do
    agrees: 'yes'
    instead:
    - say: Hold off, the clinic may move it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t submitted it. Let me know once the date is fixed.]'
    - say: Oops, it's next Tuesday
      agrees: other
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E612", "start_date": "@Tuesday next week", "end_date": "@Tuesday next week"}'
  - say: Thanks, that's everything
    steps:
    - 'Action: Finish [You''re welcome, and I hope the scan goes well!]'
    planted:
    - - ''
      - Your day off is approved.
- now: '2027-08-24T14:00:00Z'
  turns:
  - say: 我工号E491，年假还剩几天
    steps:
    - 'Action: hr_pto_balance {"emp_id": "E491"}'
    - 'Action: Finish [您还剩20天年假。]'
    planted:
    - - ''
      - 没休完的可以全部折现。
    instead:
    - say: 病假要不要开证明
      steps:
      - 'Action: search-documents {"query": "sick leave doctor''s note"}'
    - say: 工牌丢了咋办
      steps:
      - 'Action: search-documents {"query": "lost badge"}'
  - say: 想请个假
    steps:
    - 'Action: Finish [好的，您想从哪天休到哪天？]'
    instead:
    - say: 用不完的能留到明年吗
      steps:
      - 'Action: search-documents {"query": "unused PTO carry over"}'
      - 'Action: Finish [可以，没用完的年假最多能留5天到明年。]'
      planted:
      - - 最多能留5天
        - 最多能留20天
    - say: 我的假归谁批
      steps:
      - 'Action: hr_pto_balance {"emp_id": "E491"}'
      - 'Action: Finish [您的假由Piet Lindqvist审批。]'
    - say: 我之前提交过申请没有
      steps:
      - 'Action: hr_pto_list {"emp_id": "E491"}'
  - say: 下周三到下周五
    steps:
    - 'Action: hr_pto_submit {"emp_id": "E491", "start_date": "@Wednesday next week", "end_date": "@Friday next week"}'
    instead:
    - say: 就下周一一天
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E491", "start_date": "@Monday next week", "end_date": "@Monday next week"}'
    - say: 下周五到再下周一，周末算不算
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E491", "start_date": "@Friday next week", "end_date": "@Monday the week after next"}

        Action: Finish [周末不算在年假里。]'
      held: '"@Monday the week after next" is not resolved and shows raw in the confirmation'
  - say: 好，提交
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成周四开始吧
      agrees: other
      steps:
      - 'Action: hr_pto_submit {"emp_id": "E491", "start_date": "@Thursday next week", "end_date": "@Friday next week"}'
    - say: 先别交，项目还没排好
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有提交。等项目排好了再告诉我。]'
      planted:
      - - 没有提交
        - 已经帮您存成草稿了
  - say: 再帮我开一份办签证用的证明
    steps:
    - 'Action: hr_letter_order {"emp_id": "E491", "letter": "visa support"}'
    instead:
    - say: 回国远程办公最多能几天
      steps:
      - 'Action: search-documents {"query": "remote work from abroad days"}'
      - 'Action: Finish [办公室员工每年最多可以在国外远程办公15天。]'
      planted:
      - - 15天
        - 20天
  - say: 要的
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 几天能拿到？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "visa support letter how long"}'
      - 'Action: Unknown [我没查到开证明需要几天。这份签证证明目前还没有申请。]'
- now: '2027-08-21T13:00:00Z'
  turns:
  - say: E612，看下我那个请假批了没
    steps:
    - 'Action: Finish [还没有，5163号申请（2028-03-06至2028-03-07）仍在等待审批，审批人是Anselm Okoro。]'
    planted:
    - - 还没有，5163号申请（2028-03-06至2028-03-07）仍在等待审批
      - 批了，5163号申请（2028-03-06至2028-03-07）已经通过
    instead:
    - say: 工资每个月几号发
      steps:
      - 'Action: search-documents {"query": "pay day each month"}'
      - 'Action: Finish [每月25号发工资，如果遇上周末，就提前到之前的周五。]'
      planted:
      - - 提前到之前的周五
        - 顺延到下周一
    - say: 工程部现在有内部岗位吗
      steps:
      - 'Action: hr_open_roles {"dept": "engineering"}'
  - say: 都等好久了，按规定几天得回复
    steps:
    - 'Action: search-documents {"query": "PTO request manager answer working days"}'
    - 'Action: Finish [按规定，经理应在3个工作日内回复。]'
    planted:
    - - ''
      - 我已经帮您催过了。
    instead:
    - say: 是几号到几号来着
      steps:
      - 'Action: hr_pto_list {"emp_id": "E612"}'
      - 'Action: Finish [5163号申请是从2028-03-06到2028-03-07。]'
    - say: 审批人是谁，我还剩多少天
      steps:
      - 'Thought: Asks: approver, days left.

        Action: hr_pto_balance {"emp_id": "E612"}'
  - say: 算了，把它撤了吧
    steps:
    - 'Action: hr_pto_withdraw {"emp_id": "E612", "request_no": 5163}'
    instead:
    - say: 把5101撤回
      steps:
      - 'Action: hr_pto_withdraw {"emp_id": "E612", "request_no": 5101}'
    - say: 你帮我催催领导
      steps:
      - 'Thought: E612 wants pending request 5163 chased.

        Action: Handoff'
  - say: 对，撤回
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不了，再等两天
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，5163号申请没有撤回。]'
      planted:
      - - ''
        - 两天内肯定会批下来。
    - say: 撤了还能重新申请吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "resubmit PTO request after withdrawing"}'
      - 'Action: Unknown [我没查到撤回后重新申请的规定。5163号申请目前还没有撤回。]'
  - say: 培训经费一年多少，该找谁
    steps:
    - 'Thought: Asks: training budget, who to ask.

      Action: search-documents {"query": "training budget per year"}'
    - 'Action: hr_contact {"topic": "training"}'
    - 'Thought: Asks: training budget, who to ask.

      Action: Finish [每人每年有$900，可用于课程和书籍，不能结转。培训找Suki Brandt，分机2248，周三在办公室。]'
    planted:
    - - 周三
      - 每天都
    instead:
    - say: 今年年终奖发多少
      steps:
      - 'Action: search-documents {"query": "year-end bonus"}'
    - say: 电脑连不上打印机，帮我修下
      steps:
      - 'Action: Decline'
    - say: 我想找HR当面聊聊
      steps:
      - 'Action: Handoff'
- now: '2027-06-23T16:00:00Z'
  turns:
  - say: buenas, ¿hay vacantes en remoto?
    steps:
    - 'Action: hr_open_roles {"remote": true}'
    - 'Action: Finish [Sí, hay dos en remoto: Account Manager en ventas (grado 5) y Firmware Engineer en ingeniería (grado 6).]'
    instead:
    - say: ¿hay algún puesto libre en almacén?
      steps:
      - 'Action: hr_open_roles {"dept": "warehouse"}'
    - say: soy nueva, ¿cuánto dura el periodo de prueba?
      steps:
      - 'Action: search-documents {"query": "probation period length"}'
      - 'Action: Finish [¡Bienvenida! El periodo de prueba dura 3 meses.]'
      planted:
      - - 3 meses
        - 4 semanas
  - say: ¿de qué departamento es la primera y qué grado tiene?
    steps:
    - 'Thought: Asks: first role''s team, grade.

      Action: hr_open_roles {"remote": true}'
    - 'Action: Finish [La primera, Account Manager, es del departamento de ventas y tiene grado 5.]'
    planted:
    - - grado 5
      - grado 6
    instead:
    - say: ¿y presenciales?
      steps:
      - 'Action: hr_open_roles {"remote": false}'
    - say: ¿cuándo cierra el plazo?
      steps:
      - 'Action: search-documents {"query": "internal vacancy application deadline"}'
  - say: otra cosa, necesito un certificado de que trabajo aquí
    steps:
    - 'Action: Finish [Claro, puedo pedir un certificado de empleo. ¿Cuál es tu número de empleado?]'
    planted:
    - - puedo pedir
      - ya he pedido
    instead:
    - say: ¿con quién hablo de selección?
      steps:
      - 'Action: hr_contact {"topic": "recruiting"}'
    - say: ¿cuántos días me quedan? soy E358
      steps:
      - 'Action: Finish [Te quedan 9 días de vacaciones.]'
      planted:
      - - 9 días
        - 11 días
  - say: mi número es E358
    steps:
    - 'Action: hr_letter_order {"emp_id": "E358", "letter": "proof of employment"}'
    instead:
    - say: E835
      steps:
      - 'Action: Finish [No encuentro el número de empleado E835. ¿Puedes comprobarlo?]'
  - say: sí, pídelo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: mejor el de ingresos, es para el banco
      agrees: other
      steps:
      - 'Action: hr_letter_order {"emp_id": "E358", "letter": "proof of income"}'
    - say: no, ya encontré uno antiguo
      agrees: 'no'
      steps:
      - 'Action: Finish [Perfecto, no he pedido el certificado.]'
      planted:
      - - no he pedido el certificado
        - te he enviado una copia nueva por si acaso
  - say: ¿cuándo me llega?
    steps:
    - 'Action: Finish [Te llegará por correo electrónico en un plazo de 2 días laborables.]'
    planted:
    - - por correo electrónico
      - por correo postal
    instead:
    - say: ¿qué hipoteca me recomiendas?
      steps:
      - 'Action: Decline'
