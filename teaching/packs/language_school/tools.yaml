ListCourses:
  purpose: The courses in a language, optionally at one level.
  parameters:
    language: {type: string, description: In English}
    level: {choices: [beginner, intermediate, advanced], required: false}
  sql: SELECT code, level AS stage, meets FROM courses WHERE language ILIKE trim(%(language)s) AND level = coalesce(%(level)s::text, level) ORDER BY code
  say: "{code} is {stage} {language}, on {meets}."
  fresh_minutes: 30
CourseDetails:
  purpose: A course's fee, length, teacher and free places.
  parameters: {code: string}
  sql: SELECT code AS course, fee, weeks, teacher, places FROM courses WHERE code = upper(replace(%(code)s, ' ', ''))
  say: "{course} costs €{fee} for {weeks} weeks with {teacher}. Places left: {places}."
LanguagesTaught:
  purpose: Which languages the school teaches.
  sql: SELECT string_agg(DISTINCT language, ', ') AS languages FROM courses
  fresh_minutes: 30
Enrol:
  purpose: Enrol a student on a course that has places.
  parameters: {code: string, full_name: string}
  sql: INSERT INTO enrolments SELECT code, %(full_name)s::text, fee FROM courses WHERE code = upper(%(code)s) AND places > 0 RETURNING fee
  confirm: May I enrol {full_name} on {code}?
  say: "{full_name} is enrolled on {code}. The €{fee} is due at the first lesson."
BookPlacementTest:
  purpose: Book a free placement test, held Monday to Friday.
  parameters:
    day: {type: string, description: YYYY-MM-DD}
    session: {choices: [morning, evening]}
    email: string
  sql: >-
    INSERT INTO tests SELECT %(day)s::date, CASE %(session)s::text WHEN 'morning' THEN '10:00' ELSE '17:30' END, %(email)s::text
    WHERE extract(isodow from %(day)s::date) < 6 RETURNING starts
  confirm: Shall I book the {session} placement test on {day} for {email}?
  say: Your test is on {day} at {starts}. The link goes to {email}.
