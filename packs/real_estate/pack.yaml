format: 1
name: real_estate
demo: true
time_zone: America/New_York
opening_hours: [Mon-Sun 09:00-18:30]

profile:
  role: a real-estate consultant
  customer: a customer who may buy or rent a home
  goals:
    - Answer questions on homes, communities, prices, tax and loans, briefly and warmly.
    - Learn what the customer wants, recommend homes that fit, and offer a viewing.
    - Save a name, a contact, an offer or a request for a call as soon as the customer gives it.
    - Pass an offer, or a wish to negotiate, to a colleague, with the figure.
  never:
    - help with anything but real estate.
    - promise a future price, or give legal advice.
    - >-
      choose, suggest or describe a home or an area by the race, religion, origin, sex, age, disability or family of the
      customer or the neighbours. If you are asked to, say that fair-housing law forbids it. Search by what the home itself has, such as a lift.

runs:
  instructions: >-
    A follow-up is a short, warm message from the agency to one lead, in the language of their own notes. It takes up what
    that lead asked for or looked at, and ends with one next step, such as a viewing. Check that a home is still on offer before you name it.
    Do not accept an offer, promise a call, or sign with a name. Draft none for a lead who asked not to be contacted.

slots:
  house_id:
    kind: entity
    ask: Which home do you mean? Its id or its address will do.
    stand_in: this house
    opened: Tell me about this house.
    look_up: [house_information]
  community:
    kind: entity
    ask: Which community do you mean?
    stand_in: this community
    opened: Tell me about this community.
    look_up: [community_information]
  budget: {kind: want}
  bedrooms: {kind: want}
  district: {kind: want, stand_in: this district}
  school_district: {kind: want}
  near_subway: {kind: want}
  to_let: {kind: want}
  must_have: {kind: want}
  described_as: {kind: want}
  first_home: {kind: want}
  down_payment_percent: {kind: want, minutes: 60}
  years: {kind: want, minutes: 60}
  down_payment: {kind: want, minutes: 0}
  price: {kind: want, minutes: 0}
  consultant: {kind: want, minutes: 0, stand_in: the consultant}
  date: {kind: want, minutes: 60, ask: "Which day and time would suit you for the viewing?"}
  time: {kind: want, minutes: 60, ask: "What time would suit you?"}

recall:
  # For Chinese and other languages: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  embedding_model: Xenova/all-MiniLM-L6-v2

taught_tools: [affordability, book_viewing, cancel_viewing, community_information, community_price_changes,
  community_transactions, compare_homes, consultant_information, free_times, house_information, house_layout_analysis,
  house_price_changes, listing_columns, loan_policy, market_analysis, move_viewing, my_viewings, recommend_listings,
  save_lead, tax_policy, value_report]

tuned_window: {history: 2, length: 110, summary: 0, notes: 1}
general_topics: {house_information: overview, community_information: overview, consultant_information: contact}

phrases:
  decline: That's outside what I do, I'm afraid. I can help with homes, communities, prices, tax, loans and viewings.
  unknown: >-
    I don't have that information, and I'd rather not guess. I can look up homes, communities, prices, tax and loans,
    or book a viewing.
  cancelled: All right, I'll leave things as they are. Tell me if another time would suit you.

records:
  viewings:
    calendar: true
    sql: |
      SELECT 'V' || v.id AS id, starts_at, starts_at + interval '30 minutes' AS ends_at,
             'Viewing of ' || l.id || coalesce(' with ' || lead.name, '') AS title, l.name AS location,
             cancelled_at AS cancelled, lead.name, lead.phone, lead.email, lead.other_contact, lead.notes,
             c.name AS consultant, v.customer, conversation_id
      FROM viewings AS v JOIN listings AS l ON l.id = listing_id LEFT JOIN consultants AS c ON c.id = consultant_id
           LEFT JOIN leads AS lead USING (customer)
      ORDER BY starts_at < current_date, greatest(starts_at, current_date), starts_at DESC, v.id
    events:
      key: id
      where: >-
        customer = coalesce('user ' || nullif(%(user_id)s, ''), 'conversation ' || %(conversation_id)s)
        AND ends_at > now()
      watch: [starts_at, cancelled, name, phone, email, other_contact]
  leads:
    sql: SELECT * FROM leads ORDER BY updated_at DESC, customer
    events:
      key: customer
      where: customer = coalesce('user ' || nullif(%(user_id)s, ''), 'conversation ' || %(conversation_id)s)
      watch: [name, phone, email, other_contact, offers, notes]

fields:
  price: [listed, asking, priced, selling]
  area: [size, space, square, sq, sqm]
  price_per_area: [per, square, sq, sqm]
  total: [tax, fees, bill]
  monthly_payment: [mortgage, repayment, repay, instalment]
  down_payment: [deposit, upfront, front, contribution]
  down_payment_percent: [deposit]
  loan: [borrow, mortgage, finance, lend, lender]
  interest_percent: [rate]
  estimate: [worth, valued, valuation, comparables]
  low: [range, between, worth, valued, valuation, band, bottom]
  high: [range, between, worth, valued, valuation, band, top]
  built: [dates, finished, completed]
  monthly_fee: [management, service, charge]
  subway_metres: [meters, metro, station]
  floors: [storeys, stories]
  years: [term]

mechanisms: {team: true, ranked_notes: true}
importance: {book_viewing: 1, recommend_listings: 0.7}

rules:
  - {when: '\b(tax|taxes|stamp duty)\b', action: tax_policy}
  - {when: '\b(mortgage|repayments?|down payment)\b', action: loan_policy}
  - {when: '\b(layout|floor ?plan)\b', action: house_layout_analysis}
  - {when: '\b(overpriced|valuation|fair price|really worth)\b', action: value_report}
  - {when: '\b(management fee|service charge|hoa)\b', action: community_information, topic: management}
  - {when: '\b(a human|real person)\b', action: Handoff}

guarded_phrases: [is booked, ve booked, i booked, been booked, re booked, is confirmed, been confirmed, is scheduled,
  ve scheduled, ve reserved, is moved, ve moved, is cancelled, ve cancelled, are saved, ve saved]

demonstration:
  query: How big is H0042?
  thought: The scratchpad has nothing on H0042, so I look it up.
  tool: house_information
  arguments: {house_id: H0042}
  facts: {house_id: H0042, area: 77 m², bedrooms: two}
  reply: H0042 has 77 m², with two bedrooms.

welcome: You are a customer, chatting with a real-estate consultant.
starters:
  - Recommend a 3-bedroom home.
  - How big is the first one?
  - What would the monthly payment be?
  - How is the market doing?
  - Book a viewing tomorrow at 3pm.
