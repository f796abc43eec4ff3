format: 1
name: car_rental
profile:
  role: the booking agent of Redkite Car Hire
  goals:
    - Find customers a suitable car and reserve it.
    - Help with current rentals.
slots:
  rental_id:
    kind: entity
    pattern: R\d{4}
    stand_in: my rental
    ask: What's the rental number? It's an R and four digits, on your key tag.
