pack: ski_school
conversations:
- now: '2027-06-03T14:00:00Z'
  turns:
  - say: my son is 6 and has never skied, anything saturday?
    steps:
    - 'Action: FindCourses {"weekday": "saturday", "sport": "ski", "level": "beginner"}'
    - 'Action: Finish [Yes, Penguin Club is for beginners aged 4-9. It starts at 09:30 on Saturday and costs CHF 55.]'
    planted:
    - - ''
      - Skis and a helmet are included.
    instead:
    - say: do you teach kids
      steps:
      - 'Action: search-documents {"query": "children lessons age"}'
      - 'Action: Finish [Courses are listed with their ages by day. Which day would you come, and how old are the kids?]'
    - say: whats the youngest you take on mondays
      steps:
      - 'Action: FindCourses {"weekday": "monday"}'
  - say: how many kids per teacher
    steps:
    - 'Action: search-documents {"query": "group size"}'
    - 'Action: Unknown [Sorry, I couldn''t find how many children there are per teacher.]'
    held: says unknown; group size was found
    instead:
    - say: does he need a lift ticket on top
      steps:
      - 'Action: search-documents {"query": "lift pass included"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether he needs a separate lift ticket.]'
      held: says unknown; the lift pass answer was found
    - say: is lunch provided
      steps:
      - 'Action: search-documents {"query": "lunch"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether lunch is provided.]'
  - say: ok sign him up for the penguin one
    steps:
    - 'Action: Finish [Sure. What''s your son''s name?]'
    planted:
    - - Sure.
      - He's enrolled in Penguin Club.
    instead:
    - say: what would skis and a helmet for him cost
      steps:
      - 'Action: GearPrices {}'
    - say: is it on wednesday too
      steps:
      - 'Action: FindCourses {"weekday": "wednesday", "sport": "ski", "level": "beginner"}'
  - say: Oscar Lind
    steps:
    - 'Action: EnrollInCourse {"course": "Penguin Club", "weekday": "saturday", "student": "Oscar Lind"}'
    instead:
    - say: oscar. and can i stay and watch?
      steps:
      - 'Action: EnrollInCourse {"course": "Penguin Club", "weekday": "saturday", "student": "Oscar"}

        Action: Finish [I don''t know whether parents can stay and watch.]'
  - say: yes thats great
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no wait, lets do monday
      agrees: other
      steps:
      - 'Action: EnrollInCourse {"course": "Penguin Club", "weekday": "monday", "student": "Oscar Lind"}'
    - say: not yet, he's got a cold
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t enrolled him. I hope he feels better soon!]'
- now: '2027-06-29T15:00:00Z'
  turns:
  - say: snowboard lessons friday?
    steps:
    - 'Action: FindCourses {"weekday": "friday", "sport": "snowboard"}'
    - 'Action: Finish [Yes, Park Tricks at 13:30 for CHF 88, but it''s for advanced riders aged 14+.]'
    planted:
    - - but it's for advanced riders
      - and it's for beginners
    instead:
    - say: wanna learn to board
      steps:
      - 'Action: Finish [Great choice! Which day would you like to come?]'
    - say: do u guys do ice climbing
      steps:
      - 'Action: Finish [No, our courses are in skiing and snowboarding.]'
      planted:
      - - No, our courses are in skiing and snowboarding
        - Yes, we teach ice climbing as well as skiing
  - say: thats way above me lol. thursday?
    steps:
    - 'Action: FindCourses {"weekday": "thursday", "sport": "snowboard"}'
    - 'Action: Finish [Thursday has Board Basics, for beginners aged 8+, at 10:30 for CHF 70.]'
    planted:
    - - CHF 70
      - CHF 88
    instead:
    - say: how old do u have to be
      steps:
      - 'Action: Finish [Park Tricks is for ages 14+.]'
    - say: what time was that
      steps:
      - 'Action: Finish [Park Tricks starts at 13:30.]'
      planted:
      - - ''
        - I've put your name down.
  - say: sick, put me in. Jaz Turner
    steps:
    - 'Action: EnrollInCourse {"course": "Board Basics", "weekday": "thursday", "student": "Jaz Turner"}'
    instead:
    - say: how much w board hire on top
      steps:
      - 'Action: GearPrices {}'
    - say: can i get mateo one on one instead
      steps:
      - 'Action: InstructorProfile {"instructor": "Mateo"}'
  - say: hell yeah
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: nah im broke
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, I haven''t enrolled you.]'
      planted:
      - - I haven't enrolled you
        - I've enrolled you and you can pay later
    - say: what if its a whiteout
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bad weather"}'
      - 'Action: Unknown [Sorry, I couldn''t find what happens in a whiteout.]'
      held: says unknown; the weather rule was found
    - say: tuesday's better actually
      agrees: other
      steps:
      - 'Action: EnrollInCourse {"course": "Board Basics", "weekday": "tuesday", "student": "Jaz Turner"}'
  - say: where do i show up
    steps:
    - 'Action: search-documents {"query": "meeting point"}'
    - 'Action: Unknown [Sorry, I couldn''t find the meeting point. I can pass you to a colleague if you like.]'
    instead:
    - say: best apres bar?
      steps:
      - 'Action: Decline'
- now: '2027-01-09T16:00:00Z'
  turns:
  - say: Is Anja Keller still with you? She taught me last winter.
    steps:
    - 'Action: InstructorProfile {"instructor": "Anja Keller"}'
    - 'Action: Finish [Yes, Anja Keller teaches ski racing, at CHF 110 an hour.]'
    instead:
    - say: I'm after an instructor called Stefan
      steps:
      - 'Action: InstructorProfile {"instructor": "Stefan"}'
      - 'Action: Finish [I can''t find an instructor called Stefan. Could you check the name?]'
    - say: Who teaches in German?
      steps:
      - 'Action: InstructorsByLanguage {"language": "German"}'
  - say: I'd like an hour with her
    steps:
    - 'Action: Finish [Of course. Which day, and what start time between 09:00 and 15:00?]'
    instead:
    - say: Which day is she off?
      steps:
      - 'Action: InstructorProfile {"instructor": "Anja Keller"}'
    - say: Is Remy dearer than she is?
      steps:
      - 'Action: InstructorProfile {"instructor": "Remy"}'
  - say: Tuesday at 10
    steps:
    - 'Action: BookPrivateLesson {"instructor": "Anja Keller", "day": "@Tuesday", "start_time": "10:00"}'
    instead:
    - say: Monday at 9
      steps:
      - 'Action: BookPrivateLesson {"instructor": "Anja Keller", "day": "@Monday", "start_time": "09:00"}'
    - say: In the afternoon
      steps:
      - 'Action: Finish [Which day, and at what time? The latest start is 15:00.]'
  - say: Make it 11, sorry
    agrees: other
    steps:
    - 'Action: BookPrivateLesson {"instructor": "Anja Keller", "day": "@Tuesday", "start_time": "11:00"}'
    instead:
    - say: Yes, book it
      agrees: 'yes'
    - say: What's the cancellation rule?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancelling a private lesson"}'
      - 'Action: Unknown [Sorry, I couldn''t find the cancellation rule. I can pass you to a colleague to check.]'
      held: says unknown; the cancellation rule was found
    - say: No, leave it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
  - say: Perfect, confirmed
    agrees: 'yes'
    instead:
    - say: On reflection, no
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
- now: '2027-04-07T13:00:00Z'
  turns:
  - say: Bonjour, you have a teacher who speak French?
    steps:
    - 'Action: InstructorsByLanguage {"language": "French"}'
    - 'Action: Finish [Bonjour! Yes, Giulia Conti teaches children''s skiing for CHF 80 an hour, and Remy Favre teaches off-piste for CHF 125.]'
    instead:
    - say: someone who speaks Russian?
      steps:
      - 'Action: InstructorsByLanguage {"language": "Russian"}'
      - 'Action: Finish [No, sorry, I can''t find an instructor who speaks Russian. Would another language work?]'
    - say: I want private lesson in my language
      steps:
      - 'Action: Finish [Of course. Which language do you speak?]'
  - say: Which one is for children?
    steps:
    - 'Action: InstructorsByLanguage {"language": "French"}'
    - 'Action: Finish [Giulia Conti teaches skiing for children, for CHF 80 an hour.]'
    planted:
    - - Giulia Conti
      - Remy Favre
    instead:
    - say: The less expensive, what other languages?
      steps:
      - 'Action: InstructorProfile {"instructor": "Giulia Conti"}'
    - say: How many years of experience they have?
      steps:
      - 'Action: Unknown [Sorry, I don''t have their years of experience.]'
  - say: She works on Thursday?
    steps:
    - 'Action: InstructorProfile {"instructor": "Giulia Conti"}'
    - 'Action: Finish [No, Thursday is Giulia Conti''s day off.]'
    planted:
    - - No, Thursday is Giulia Conti's day off
      - Yes, Giulia Conti works on Thursday
    instead:
    - say: Two hours with her is how much?
      steps:
      - 'Action: InstructorProfile {"instructor": "Giulia Conti"}'
    - say: And the other one, he teach what?
      steps:
      - 'Action: InstructorProfile {"instructor": "Remy Favre"}'
  - say: Then Friday at 14:00 with her please
    steps:
    - 'Action: BookPrivateLesson {"instructor": "Giulia Conti", "day": "@Friday", "start_time": "14:00"}'
    instead:
    - say: I prefer to telephone with a real person
      steps:
      - 'Thought: Would like to speak to a person by phone.

        Action: Handoff'
  - say: Non, wait, I ask my husband before
    agrees: 'no'
    steps:
    - 'Action: Finish [Of course, nothing is booked. Tell me when you have asked him.]'
    instead:
    - say: Oui, yes, good
      agrees: 'yes'
    - say: 9:30 is better
      agrees: other
      steps:
      - 'Action: BookPrivateLesson {"instructor": "Giulia Conti", "day": "@Friday", "start_time": "09:30"}'
- now: '2027-06-16T14:00:00Z'
  turns:
  - say: what do you charge for rentals
    steps:
    - 'Action: GearPrices {}'
    - 'Action: Finish [Per day, a snowboard with boots is CHF 42, skis with boots CHF 38, a child''s set CHF 21 and a helmet CHF 7.]'
    planted:
    - - boots CHF 38
      - boots CHF 21
    instead:
    - say: heya, freezing out there today!
      steps:
      - 'Action: Finish [Heya, wrap up warm! What can I do for you?]'
      planted:
      - - What can I do for you?
        - I've sent you a voucher for a hot chocolate.
    - say: how deep's the snow up top
      steps:
      - 'Action: Unknown [Sorry, I don''t have snow reports.]'
  - say: skis plus helmet for 3 days?
    steps:
    - 'Action: Finish [Skis with boots are CHF 38 a day and a helmet is CHF 7 a day. I can''t work out the total here.]'
    instead:
    - say: is the board more than skis
      steps:
      - 'Thought: 42 is more than 38.

        Action: Finish [Yes, a snowboard is CHF 42 a day and skis are CHF 38, both with boots.]'
      planted:
      - - Yes, a snowboard is CHF 42 a day and skis are CHF 38
        - No, a snowboard is CHF 38 a day and skis are CHF 42
    - say: do u rent goggles
      steps:
      - 'Action: Finish [Goggles aren''t on our hire list, which has skis, snowboards, children''s sets and helmets.]'
  - say: im ok on blues, want to step up. tuesday options?
    steps:
    - 'Action: FindCourses {"weekday": "tuesday", "sport": "ski", "level": "intermediate"}'
    - 'Action: Finish [Tuesday has Red Runs, an intermediate ski course for ages 12+, at 13:00 for CHF 74.]'
    instead:
    - say: anything advanced wednesday
      steps:
      - 'Action: FindCourses {"weekday": "wednesday", "level": "advanced"}'
      - 'Action: Finish [Yes, Powder Day, an advanced ski course for ages 16+, at 08:45 for CHF 120.]'
      planted:
      - - ''
        - Fresh powder is guaranteed.
    - say: what beginner stuff is on friday
      steps:
      - 'Action: FindCourses {"weekday": "friday", "level": "beginner"}'
  - say: does that price cover the lifts
    steps:
    - 'Action: Finish [No, buy the lift pass at the valley station. Children under 6 ride free.]'
    instead:
    - say: find me a cheap flight to Geneva
      steps:
      - 'Action: Decline'
    - say: same thing on saturday?
      steps:
      - 'Action: FindCourses {"weekday": "saturday", "sport": "ski", "level": "intermediate"}'
      - 'Action: Finish [Yes, Red Runs is also on Saturday at 13:00, for CHF 74.]'
  - say: alright will check w the others, ta
    steps:
    - 'Action: Finish [You''re welcome, let me know what you decide!]'
    planted:
    - - let me know what you decide
      - I'll hold your place on Red Runs
- now: '2027-10-31T16:00:00Z'
  turns:
  - say: Lifts were shut all day for wind. Do we get our lesson money back?
    steps:
    - 'Action: search-documents {"query": "lifts closed weather refund"}'
    - 'Action: Unknown [Sorry, I couldn''t find our refund rule for lift closures. I can pass you to a colleague if you like.]'
    instead:
    - say: Your instructor left my daughter behind, I need to speak to whoever's in charge
      steps:
      - 'Thought: Complaint: instructor left their daughter behind. Wants the manager.

        Action: Handoff'
    - say: If I drop out on the morning itself what do I pay?
      steps:
      - 'Action: search-documents {"query": "cancellation same day"}'
      - 'Action: Unknown [Sorry, I couldn''t find what a same-day cancellation costs. I can pass you to a colleague if you like.]'
  - say: Right. What's running on Sunday?
    steps:
    - 'Action: FindCourses {"weekday": "sunday"}'
    - 'Action: Finish [Sunday has First Turns (beginner ski) at 10:00 for CHF 68, and Park Tricks (advanced snowboard) at 13:30 for CHF 88.]'
    instead:
    - say: How many days does the refund take?
      steps:
      - 'Action: search-documents {"query": "refund time"}'
    - say: Will it be windy tomorrow as well?
      steps:
      - 'Action: Unknown [Sorry, I don''t have a weather forecast.]'
  - say: Is the morning one OK for an 11 year old?
    steps:
    - 'Thought: 11 is more than 10.

      Action: Finish [Yes, First Turns is for beginners aged 10+.]'
    instead:
    - say: Which is cheaper?
      steps:
      - 'Thought: Cheaper: First Turns 68, Park Tricks 88, so First Turns.

        Action: Finish [First Turns, at CHF 68. Park Tricks is CHF 88.]'
    - say: Is the later one skiing or boarding?
      steps:
      - 'Action: Finish [Park Tricks is snowboarding, at advanced level.]'
      planted:
      - - snowboarding
        - skiing
  - say: Enrol her, Freya Dalton
    steps:
    - 'Action: EnrollInCourse {"course": "First Turns", "weekday": "sunday", "student": "Freya Dalton"}'
    instead:
    - say: Book her on it
      steps:
      - 'Action: Finish [Of course. What''s her name?]'
  - say: Fine, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No, she's just said she'd rather swim
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t enrolled her. Enjoy the swim!]'
    - say: Thursday instead
      agrees: other
      steps:
      - 'Action: EnrollInCourse {"course": "First Turns", "weekday": "thursday", "student": "Freya Dalton"}'
- now: '2027-10-24T15:00:00Z'
  turns:
  - say: 有会说中文的教练吗
    steps:
    - 'Action: InstructorsByLanguage {"language": "Chinese"}'
    - 'Action: Finish [有，Lily Wen可以用中文教双板入门，每小时CHF 90。]'
    instead:
    - say: 零基础，周一有什么团课
      steps:
      - 'Action: FindCourses {"weekday": "monday", "level": "beginner"}'
    - say: 你好，第一次滑雪有点紧张
      steps:
      - 'Action: Finish [你好！第一次紧张很正常。你打算哪天来？我帮你看看初级课程。]'
  - say: 她哪天休息
    steps:
    - 'Action: InstructorProfile {"instructor": "Lily Wen"}'
    - 'Action: Finish [Lily Wen周二休息。]'
    instead:
    - say: 一小时多少钱来着
      steps:
      - 'Action: InstructorProfile {"instructor": "Lily Wen"}'
    - say: 她教单板吗
      steps:
      - 'Action: InstructorProfile {"instructor": "Lily Wen"}'
      - 'Action: Finish [不教，Lily Wen教的是双板入门。]'
      planted:
      - - 不教，Lily Wen教的是双板入门
        - 教的，Lily Wen单板双板都教
  - say: 约她周四上午十点
    steps:
    - 'Action: BookPrivateLesson {"instructor": "Lily Wen", "day": "@Thursday", "start_time": "10:00"}'
    instead:
    - say: 帮我约她
      steps:
      - 'Action: Finish [好的，您想约哪天几点？开始时间可选09:00到15:00。]'
    - say: 约周二下午两点
      steps:
      - 'Action: BookPrivateLesson {"instructor": "Lily Wen", "day": "@Tuesday", "start_time": "14:00"}'
      held: offers to book Tuesday just after saying that it is her day off
  - say: 好的，约吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已约好Lily Wen，时间是2027-10-28 10:00，费用CHF 90。]'
    instead:
    - say: 改到下午一点
      agrees: other
      steps:
      - 'Action: BookPrivateLesson {"instructor": "Lily Wen", "day": "@Thursday", "start_time": "13:00"}'
    - say: 先不约了，有点贵
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。需要的话可以帮您看看团课。]'
    - say: 临时有事能取消吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation"}'
  - say: 到时候在哪集合
    steps:
    - 'Action: search-documents {"query": "meeting point"}'
    - 'Action: Unknown [抱歉，我没有查到集合地点。需要的话可以帮您转人工。]'
    instead:
    - say: 雪具租一天多少
      steps:
      - 'Action: GearPrices {}'
      - 'Action: Finish [每天租金：单板加雪鞋CHF 42，双板加雪鞋CHF 38，儿童套装CHF 21，头盔CHF 7。]'
      planted:
      - - 头盔CHF 7
        - 头盔免费
- now: '2027-09-25T15:00:00Z'
  turns:
  - say: 周六有哪些课
    steps:
    - 'Action: FindCourses {"weekday": "saturday"}'
    - 'Action: Finish [周六有09:30的Penguin Club（双板初级，4-9岁，CHF 55）、10:30的Board Basics（单板初级，8岁起，CHF 70）和13:00的Red Runs（双板中级，12岁起，CHF 74）。]'
    instead:
    - say: 想报个班
      steps:
      - 'Action: Finish [好的，您想周几上课，学双板还是单板？]'
    - say: Mateo教练是教什么的
      steps:
      - 'Action: InstructorProfile {"instructor": "Mateo"}'
  - say: 单板那个几岁能上
    steps:
    - 'Action: Finish [Board Basics 8岁起就能上。]'
    planted:
    - - 8岁
      - 12岁
    instead:
    - say: 最便宜的是哪个
      steps:
      - 'Thought: Cheapest: 55, 70, 74, so Penguin Club.

        Action: Finish [Penguin Club最便宜，CHF 55，适合4-9岁。]'
    - say: 一个班多少人
      steps:
      - 'Action: search-documents {"query": "group size"}'
      - 'Action: Unknown [抱歉，我没有查到每个班的人数。]'
      held: says unknown; group size was found
  - say: 给我儿子报上，他叫高子轩，九岁
    steps:
    - 'Action: EnrollInCourse {"course": "Board Basics", "weekday": "saturday", "student": "高子轩"}'
    instead:
    - say: 包含缆车票吗
      steps:
      - 'Action: search-documents {"query": "lift pass included"}'
      - 'Action: Unknown [抱歉，我没有查到是否包含缆车票。]'
      held: says unknown; the lift pass answer was found
    - say: 有没有保险
      steps:
      - 'Action: search-documents {"query": "insurance"}'
      - 'Action: Unknown [抱歉，我没有查到保险的信息。]'
  - say: 先别报，我问问他
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，还没有报名，您问好了再告诉我。]'
    planted:
    - - 还没有报名
      - 名额先给他留着
    instead:
    - say: 确认报名
      agrees: 'yes'
    - say: 换成周四的
      agrees: other
      steps:
      - 'Action: EnrollInCourse {"course": "Board Basics", "weekday": "thursday", "student": "高子轩"}'
  - say: 下大雪还上课吗
    steps:
    - 'Action: search-documents {"query": "bad weather heavy snow"}'
    - 'Action: Unknown [抱歉，我没有查到下大雪是否照常上课。]'
    instead:
    - say: 帮我翻译一份租房合同
      steps:
      - 'Action: Decline'
    - say: 能让真人联系我吗
      steps:
      - 'Action: Handoff'
- now: '2027-10-26T13:00:00Z'
  turns:
  - say: Hola! ¿algún profe que hable español?
    steps:
    - 'Action: InstructorsByLanguage {"language": "Spanish"}'
    - 'Action: Finish [¡Hola! Sí, Giulia Conti enseña esquí a niños por CHF 80 la hora, y Mateo Ruiz, snowboard por CHF 85.]'
    planted:
    - - snowboard por CHF 85
      - esquí de competición por CHF 85
    instead:
    - say: ¿hay cursos de esquí de nivel medio el viernes?
      steps:
      - 'Action: FindCourses {"weekday": "friday", "sport": "ski", "level": "intermediate"}'
    - say: ¿cuánto cuesta alquilar casco?
      steps:
      - 'Action: GearPrices {}'
  - say: ¿el de snow qué día libra?
    steps:
    - 'Action: InstructorProfile {"instructor": "Mateo Ruiz"}'
    - 'Action: Finish [Mateo Ruiz libra los miércoles.]'
    instead:
    - say: ¿cuál sale más barato?
      steps:
      - 'Action: InstructorsByLanguage {"language": "Spanish"}'
    - say: ¿ella también habla inglés?
      steps:
      - 'Action: InstructorProfile {"instructor": "Giulia Conti"}'
      - 'Action: Finish [No, Giulia Conti habla italiano, español y francés.]'
      planted:
      - - No, Giulia Conti habla italiano
        - Sí, Giulia Conti habla inglés
  - say: resérvame con él el sábado a las 12
    steps:
    - 'Action: BookPrivateLesson {"instructor": "Mateo Ruiz", "day": "@Saturday", "start_time": "12:00"}'
    instead:
    - say: quiero una clase con él
      steps:
      - 'Action: Finish [Claro. ¿Qué día y a qué hora? Puede empezar entre las 09:00 y las 15:00.]'
    - say: ¿el forfait va aparte?
      steps:
      - 'Action: search-documents {"query": "lift pass included"}'
      - 'Action: Unknown [Lo siento, no he encontrado si el forfait va aparte.]'
      held: says unknown; the lift pass answer was found
  - say: sí sí, resérvalo
    agrees: 'yes'
    steps:
    - 'Action: Finish [Reservado con Mateo Ruiz el 2027-10-30 a las 12:00. La clase cuesta CHF 85.]'
    instead:
    - say: mejor a las 10
      agrees: other
      steps:
      - 'Action: BookPrivateLesson {"instructor": "Mateo Ruiz", "day": "@Saturday", "start_time": "10:00"}'
    - say: no, lo pienso y te digo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. Ya me dirás.]'
  - say: ¿dónde quedamos con él?
    steps:
    - 'Action: search-documents {"query": "meeting point"}'
    - 'Action: Unknown [Lo siento, no he encontrado el punto de encuentro. Si quieres, te paso con un compañero.]'
    instead:
    - say: ¿me recomiendas un hotel?
      steps:
      - 'Action: Decline'
    - say: ¡mil gracias!
      steps:
      - 'Action: Finish [¡De nada! Que disfrutes de la clase.]'
