hr_pto_balance:
  purpose: PTO days left and used.
  parameters: {emp_id: string}
  sql: SELECT days_left, days_used, approver FROM employees WHERE id = upper(trim(%(emp_id)s::text))
  say: "{emp_id} has {days_left} PTO days left and has used {days_used}. {approver} approves requests."

hr_pto_list:
  purpose: An employee's PTO requests, with their numbers and status.
  parameters: {emp_id: string}
  sql: >-
    SELECT id AS request_no, first_day::text AS first_day, last_day::text AS last_day, status FROM requests
    WHERE employee = upper(trim(%(emp_id)s::text)) ORDER BY id

hr_contact:
  purpose: Who in HR handles a topic.
  parameters:
    topic: {choices: [payroll, benefits, training, recruiting]}
  sql: SELECT person, extension, in_office FROM contacts WHERE area = %(topic)s::text
  say: "For {topic}, it's {person} on extension {extension}, in the office {in_office}."
  fresh_minutes: 120

hr_open_roles:
  purpose: Internal vacancies.
  parameters:
    dept: {choices: [engineering, sales, finance, warehouse], required: false}
    remote: {type: boolean, required: false}
  sql: >-
    SELECT title, team, grade, is_remote FROM vacancies WHERE team = coalesce(%(dept)s::text, team)
    AND is_remote = coalesce(%(remote)s::boolean, is_remote) ORDER BY title

hr_pto_submit:
  purpose: Request PTO. Fails if the balance is too low. Weekends don't count.
  parameters:
    emp_id: string
    start_date: {type: string, description: YYYY-MM-DD}
    end_date: {type: string, description: "YYYY-MM-DD, the last day off"}
  sql: >-
    INSERT INTO submissions SELECT e.id, %(start_date)s::date, span.n, e.approver FROM employees e,
    (SELECT count(*)::int AS n FROM generate_series(0, least(%(end_date)s::date - %(start_date)s::date, 366)) AS g(i)
    WHERE extract(isodow from (%(start_date)s::date + g.i)) < 6) span
    WHERE e.id = upper(trim(%(emp_id)s::text)) AND span.n BETWEEN 1 AND e.days_left RETURNING workdays, approver
  confirm: "Submit PTO for {emp_id} from {start_date} through {end_date}?"
  say: "Sent to {approver} for approval. Working days requested: {workdays}."

hr_pto_withdraw:
  purpose: Withdraw a pending or approved PTO request.
  parameters: {emp_id: string, request_no: integer}
  sql: >-
    INSERT INTO withdrawals SELECT id FROM requests WHERE id = %(request_no)s::int
    AND employee = upper(trim(%(emp_id)s::text)) AND status <> 'declined' RETURNING request_no
  confirm: "Withdraw request {request_no} for {emp_id}?"
  say: "Request {request_no} is withdrawn."

hr_letter_order:
  purpose: Order an official letter.
  parameters:
    emp_id: string
    letter: {choices: [proof of employment, proof of income, visa support]}
  sql: >-
    INSERT INTO letter_orders SELECT id, %(letter)s::text, CASE WHEN %(letter)s::text = 'visa support' THEN 5 ELSE 2 END
    FROM employees WHERE id = upper(trim(%(emp_id)s::text)) RETURNING emailed_within_working_days
  confirm: "Order a {letter} letter for {emp_id}?"
