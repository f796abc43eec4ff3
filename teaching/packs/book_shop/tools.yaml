find:
  purpose: books by title or author
  parameters: {q: string}
  sql: >-
    SELECT title, author, '£' || price AS price, copies AS in_stock FROM books
    WHERE title || ' ' || author ILIKE '%%' || trim(%(q)s) || '%%' ORDER BY title LIMIT 3
shelf:
  purpose: browse a genre
  parameters: {genre: {choices: [crime, fantasy, cookery, children, history]}}
  sql: SELECT title, author, '£' || price AS price, copies AS in_stock FROM books WHERE genre = %(genre)s ORDER BY books.price LIMIT 3
picks:
  purpose: staff recommendations
  sql: SELECT title, genre, '£' || price AS price FROM books WHERE pick ORDER BY title
events:
  purpose: what's on in the shop
  sql: SELECT name, held, ticket FROM events ORDER BY name
order:
  purpose: order status
  parameters: {number: integer}
  sql: SELECT title, status, '£' || paid AS paid FROM orders WHERE id = %(number)s::int
hold:
  purpose: put an in-stock book aside
  parameters: {title: string, name: {type: string, description: who will collect}}
  sql: >-
    INSERT INTO holds SELECT title, %(name)s::text, price FROM books WHERE title ILIKE '%%' || trim(%(title)s) || '%%' AND copies > 0
    ORDER BY title LIMIT 1 RETURNING title, customer AS held_for, '£' || price AS to_pay
  confirm: Put {title} aside for {name}?
cancel:
  purpose: cancel an order not yet posted
  parameters: {number: integer}
  sql: >-
    INSERT INTO cancelled SELECT id, paid FROM orders WHERE id = %(number)s::int AND status <> 'posted'
    RETURNING id AS cancelled_order, '£' || refund AS refund
  confirm: Cancel order {number}?
