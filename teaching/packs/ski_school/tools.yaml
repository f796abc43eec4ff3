FindCourses:
  purpose: Group courses on a weekday, optionally by sport or level.
  parameters:
    weekday: {choices: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
    sport: {choices: [ski, snowboard], required: false}
    level: {choices: [beginner, intermediate, advanced], required: false}
  sql: >-
    SELECT name, grade, kind, ages, starts, price FROM courses WHERE lower(%(weekday)s) = ANY(days)
    AND kind = coalesce(%(sport)s::text, kind) AND grade = coalesce(%(level)s::text, grade) ORDER BY starts LIMIT 3
  say: "{name} ({grade} {kind}, ages {ages}) starts at {starts} and costs CHF {price}."
  fresh_minutes: 30

InstructorProfile:
  purpose: What a private instructor teaches, their languages, rate and day off.
  parameters: {instructor: string}
  sql: >-
    SELECT name, teaches, languages, rate AS chf_per_hour, day_off FROM instructors
    WHERE name ILIKE '%%' || trim(%(instructor)s) || '%%' LIMIT 2

InstructorsByLanguage:
  purpose: The private instructors who speak a language.
  parameters: {language: {type: string, description: Its English name}}
  sql: SELECT name, teaches, rate FROM instructors WHERE languages ILIKE '%%' || trim(%(language)s) || '%%' ORDER BY rate LIMIT 3
  say: "{name} teaches {teaches} in {language} for CHF {rate} an hour."

GearPrices:
  purpose: Daily prices for hiring equipment.
  sql: SELECT item, price FROM gear ORDER BY price DESC
  say: "Hiring {item} costs CHF {price} a day."
  fresh_minutes: 30

EnrollInCourse:
  purpose: Enroll one student in a group course.
  parameters:
    course: string
    weekday: {choices: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
    student: {type: string, description: The student's name}
  sql: >-
    INSERT INTO enrollments SELECT name, %(weekday)s::text, %(student)s::text, starts FROM courses
    WHERE name ILIKE '%%' || trim(%(course)s) || '%%' AND lower(%(weekday)s::text) = ANY(days) LIMIT 1 RETURNING lesson, starts
  confirm: "Enroll {student} in {course} on {weekday}?"
  say: "{student} has a place in {lesson} on {weekday} at {starts}."

BookPrivateLesson:
  purpose: Book a one-hour private lesson that starts between 09:00 and 15:00.
  parameters:
    instructor: string
    day: {type: string, description: YYYY-MM-DD}
    start_time: {type: string, description: "HH:MM"}
  sql: >-
    INSERT INTO private_lessons SELECT name, %(day)s::date, %(start_time)s::time, rate FROM instructors
    WHERE name ILIKE '%%' || trim(%(instructor)s) || '%%' AND off_dow <> extract(isodow from %(day)s::date)
    AND %(start_time)s::time BETWEEN '09:00' AND '15:00' LIMIT 1 RETURNING teacher, price
  confirm: "Shall I book an hour with {instructor} on {day} at {start_time}?"
  say: "{teacher} will meet you on {day} at {start_time}. The lesson is CHF {price}."
