get_student_record:
  purpose: Returns a student's degree programme, year of study, personal tutor and unpaid tuition fees.
  parameters: {student_number: string}
  sql: SELECT name, programme, year_of_study, tutor, fees_owed FROM students WHERE id = trim(%(student_number)s)

list_student_modules:
  purpose: Lists the modules that a student is enrolled on, with the mark for each if it has been released.
  parameters: {student_number: string}
  sql: SELECT code, title, mark FROM enrolments JOIN modules USING (code) WHERE student = trim(%(student_number)s) ORDER BY code
  say: "{code} {title}: {mark}."

search_open_modules:
  purpose: Lists the modules that still have places. May be narrowed to one department or one semester.
  parameters:
    department: {choices: [computing, economics, history, biology], required: false}
    semester: {type: integer, description: 1 or 2, required: false}
  sql: >-
    SELECT code, title, credits, places FROM modules WHERE places > 0 AND dept = coalesce(%(department)s::text, dept)
    AND term = coalesce(%(semester)s::int, term) ORDER BY code LIMIT 3
  say: "{code} {title} is worth {credits} credits and has {places} places left."

get_module_details:
  purpose: Returns the lecturer, weekly class, semester, assessment and free places of one module.
  parameters:
    module: {type: string, description: The module's code or a word of its English title}
  sql: >-
    SELECT code, title, lecturer, weekly_class, term AS semester, assessment, places FROM modules
    WHERE code = upper(replace(%(module)s, ' ', '')) OR title ILIKE '%%' || trim(%(module)s) || '%%' ORDER BY code LIMIT 2
  fresh_minutes: 15

enrol_on_module:
  purpose: Enrols a student on a module that has places and that they are not already taking.
  parameters: {student_number: string, module_code: string}
  sql: >-
    INSERT INTO module_changes SELECT s.id, m.code, 'add' FROM students s, modules m
    WHERE s.id = trim(%(student_number)s) AND m.code = upper(replace(%(module_code)s, ' ', '')) AND m.places > 0
    AND NOT EXISTS (SELECT 1 FROM enrolments e WHERE e.student = s.id AND e.code = m.code) RETURNING code
  confirm: "Shall I enrol student {student_number} on {module_code}?"
  say: "You are enrolled on {code}. It will show in your record within one working day."

drop_module:
  purpose: Withdraws a student from a module that has not been marked yet.
  parameters: {student_number: string, module_code: string}
  sql: >-
    INSERT INTO module_changes SELECT student, code, 'drop' FROM enrolments WHERE student = trim(%(student_number)s)
    AND code = upper(replace(%(module_code)s, ' ', '')) AND mark = 'not marked yet' RETURNING code
  confirm: "Shall I withdraw student {student_number} from {module_code}?"
  say: "You are withdrawn from {code}. Your record will show this within one working day."

order_transcript:
  purpose: Orders an official transcript for a student who owes no fees.
  parameters:
    student_number: string
    format: {choices: [digital, paper]}
  sql: >-
    INSERT INTO transcript_orders SELECT id, %(format)s::text, CASE WHEN %(format)s::text = 'paper' THEN '£12' ELSE 'free' END
    FROM students WHERE id = trim(%(student_number)s) AND fees_owed = '£0' RETURNING format AS ordered, cost
  confirm: "Shall I order a {format} transcript for student {student_number}?"
