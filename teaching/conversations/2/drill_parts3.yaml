pack: real_estate
world: 289934
conversations:
- now: '2027-09-02T16:00:00Z'
  turns:
  - say: qué tal está por dentro y le da el sol?
    opened:
      house_id: MLS1050
    steps:
    - 'Thought: Asks: condition, sun.

      Action: Finish [MLS1050 está recién reformado y da al sureste, así que debería tener sol por la mañana.]'
    planted:
    - - recién reformado
      - para reformar
    instead:
    - say: a cuánto sale este
      opened:
        house_id: MLS1050
      steps:
      - 'Action: Finish [MLS1050 está a la venta por $387,000.]'
      planted:
      - - $387,000
        - $3,949
    - say: qué planta es, hay ascensor o toca subir a pata
      opened:
        house_id: MLS1050
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [MLS1050 está en la planta 3 de 6 y no hay ascensor, así que toca subir a pie.]'
    - say: sigue libre? y cuántas habitaciones
      opened:
        house_id: MLS1050
      steps:
      - 'Thought: Asks: availability, bedrooms.

        Action: Finish [Sí, MLS1050 sigue disponible y tiene 3 habitaciones.]'
      planted:
      - - ''
        - Ya te lo he reservado.
    - say: ¿Me indica los metros y la cuota de comunidad?
      opened:
        house_id: MLS1050
      steps:
      - 'Thought: Asks: size, fee.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: precio y a cuánto queda el metro
      opened:
        house_id: MLS1050
      steps:
      - 'Thought: Asks: price, price per m².

        Action: Finish [MLS1050 cuesta $387,000, a $3,949 el m².]'
  - say: de qué año son los bloques y quién los administra
    steps:
    - 'Thought: Asks: year built, manager.

      Action: community_information {"community": "Cedar Gardens"}'
    - 'Thought: Asks: year built, manager.

      Action: Finish [Los bloques de Cedar Gardens son de 2001 y los administra Brightside Property.]'
    planted:
    - - ''
      - Las fachadas se renovaron el año pasado.
    instead:
    - say: pilla lejos el metro? y tiene balcón?
      steps:
      - 'Thought: Asks: subway, balcony.

        Action: community_information {"community": "Cedar Gardens"}'
      - 'Thought: Asks: subway, balcony.

        Action: Finish [El metro de Southfield Central queda algo lejos, a 1,350 metros. MLS1050 sí tiene balcón.]'
      planted:
      - - sí tiene balcón
        - no tiene balcón
    - say: venga, cuánta pasta
      steps:
      - 'Action: Finish [MLS1050 está a la venta por $387,000.]'
    - say: cuántos baños y qué cole le toca
      steps:
      - 'Thought: Asks: bathrooms, school.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: qué piden y cuánto de impuestos, es mi primera vivienda
      steps:
      - 'Thought: Asks: price, taxes.

        Action: tax_policy {"house_id": "MLS1050"}'
      - 'Thought: Asks: price, taxes.

        Action: Finish [Por MLS1050 piden $387,000, y como primera vivienda los impuestos y tasas suman $8,886.60.]'
    - say: dime el tamaño y cuándo puedo pasarme
      steps:
      - 'Thought: Asks: size, viewing times.

        Action: free_times {"house_id": "MLS1050"}'
  - say: vale, cuánto cuesta y qué letra queda con el 20% a 25 años
    steps:
    - 'Thought: Asks: price, loan.

      Action: loan_policy {"house_id": "MLS1050", "down_payment_percent": 20, "years": 25}'
    - 'Thought: Asks: price, loan.

      Action: Finish [MLS1050 cuesta $387,000. Con un 20% de entrada ($77,400), la letra queda en $1,720.86 al mes, al 4.5% a 25 años.]'
    planted:
    - - ($77,400)
      - ($309,600)
    instead:
    - say: recuérdame la planta y apúntame el sábado a las 11
      steps:
      - 'Thought: Asks: floor, booking.

        Action: book_viewing {"house_id": "MLS1050", "date": "@Saturday", "time": "11:00"}

        Action: Finish [MLS1050 está en la planta 3 de 6.]'
    - say: está bien distribuido? y quién lo lleva
      steps:
      - 'Thought: Asks: layout, consultant.

        Action: house_layout_analysis {"house_id": "MLS1050"}'
    - say: es grandecito?
      steps:
      - 'Action: Finish [MLS1050 mide 98 m², con 3 habitaciones y 2 baños.]'
      planted:
      - - 3 habitaciones y 2 baños
        - 2 habitaciones y 3 baños
    - say: lo han rebajado alguna vez, y vale lo que piden?
      steps:
      - 'Thought: Asks: price history, value.

        Action: house_price_changes {"house_id": "MLS1050"}'
    - say: hay verde por allí? hospital cerca?
      steps:
      - 'Thought: Asks: green space, hospital.

        Action: Finish [Sí, Cedar Gardens tiene un 31% de zonas verdes. El hospital más cercano es Southfield General, pero no tengo la distancia.]'
- now: '2027-06-19T13:00:00Z'
  turns:
  - say: night nurse here. how close is 32 Wren Street to the hospital and which way does it face
    steps:
    - 'Thought: Asks: hospital, facing.

      Action: community_information {"community": "Birch Heights"}'
    - 'Thought: Asks: hospital, facing.

      Action: Finish [The nearest hospital is Harborside General, but I don''t have the distance. 32 Wren Street faces south.]'
    planted:
    - - but I don't have the distance
      - 200 metres away
    instead:
    - say: what's 32 wren street fetching, as in the asking price
      steps:
      - 'Action: Finish [32 Wren Street is listed at $640,000.]'
    - say: 'MLS1388: is it liveable as is, and is there a lift'
      steps:
      - 'Thought: Asks: condition, elevator.

        Action: Finish [Yes, MLS1388 is well kept, but there is no lift, and it is on floor 5.]'
      planted:
      - - but there is no lift
        - and there is a lift
    - say: on my break so quick, mls1388 beds and fee
      steps:
      - 'Thought: Asks: bedrooms, fee.

        Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: bedrooms, fee.

        Action: Finish [MLS1388 has 3 bedrooms, and the management fee is $200 a month.]'
    - say: is 32 Wren Street a ground floor and has it any outside space
      steps:
      - 'Thought: Asks: floor, balcony.

        Action: Finish [No, 32 Wren Street is on floor 5 of 6, and it has no balcony.]'
      planted:
      - - it has no balcony
        - it has a roof terrace
    - say: can I see MLS1388 some morning, and what's the floor area
      steps:
      - 'Thought: Asks: viewing times, size.

        Action: free_times {"house_id": "MLS1388"}'
  - say: is it in decent nick and is the block an old one
    steps:
    - 'Thought: Asks: condition, year built.

      Action: Finish [Yes, 32 Wren Street is well kept, and Birch Heights was built in 2017.]'
    planted:
    - - is well kept
      - is newly renovated
    instead:
    - say: metro walk and monthly charge?
      steps:
      - 'Thought: Asks: subway, fee.

        Action: Finish [The metro at Harborside Market is 200 metres away, and the management fee is $200 a month.]'
    - say: how many k
      steps:
      - 'Action: Finish [32 Wren Street is listed at $640,000.]'
      planted:
      - - $640,000
        - $6,154
    - say: is it up top or down low, and how many baths
      steps:
      - 'Thought: Asks: floor, bathrooms.

        Action: Finish [32 Wren Street is near the top, on floor 5 of 6, and has 1 bathroom.]'
      planted:
      - - 1 bathroom
        - 3 bathrooms
    - say: are there trees about and who does the upkeep
      steps:
      - 'Thought: Asks: green space, manager.

        Action: Finish [Birch Heights has 20% green space, though I have no details on trees. Keystone Estates does the upkeep.]'
    - say: how much room is there and is it well arranged
      steps:
      - 'Thought: Asks: size, layout.

        Action: house_layout_analysis {"house_id": "MLS1388"}'
      - 'Thought: Asks: size, layout.

        Action: Finish [32 Wren Street has 3 bedrooms in 104 m² and gets good daylight. The drawbacks are a single bathroom, no balcony and a long climb with no elevator.]'
      planted:
      - - good daylight
        - poor daylight
  - say: how much is it and how much goes in tax, never bought before
    steps:
    - 'Thought: Asks: price, taxes.

      Action: tax_policy {"house_id": "MLS1388"}'
    - 'Thought: Asks: price, taxes.

      Action: Finish [32 Wren Street is listed at $640,000, and as a first home, taxes and fees come to $15,602.]'
    planted:
    - - $15,602
      - $14,000
    instead:
    - say: lift or legs?
      steps:
      - 'Action: Finish [Legs: 32 Wren Street has no lift, and it is on floor 5.]'
      planted:
      - - 'Legs: 32 Wren Street has no lift'
        - 'Lift: 32 Wren Street has one'
    - say: does it have a balcony, and stick me down for Friday 9am
      steps:
      - 'Thought: Asks: balcony, booking.

        Action: book_viewing {"house_id": "MLS1388", "date": "@Friday", "time": "09:00"}

        Action: Finish [No, 32 Wren Street has no balcony.]'
    - say: service charge plus what the bank would want monthly at 25% down
      steps:
      - 'Thought: Asks: fee, loan.

        Action: loan_policy {"house_id": "MLS1388", "down_payment_percent": 25}'
    - say: whose listing is it and has it had a price drop
      steps:
      - 'Thought: Asks: consultant, price history.

        Action: consultant_information {"house_id": "MLS1388"}'
    - say: what's the going price on it
      steps:
      - 'Action: Finish [32 Wren Street is listed at $640,000.]'
- now: '2027-06-26T15:00:00Z'
  turns:
  - say: Buenas tardes. De 28 Heron Street quisiera saber la altura y la orientación.
    steps:
    - 'Thought: Asks: floor, facing.

      Action: Finish [Buenas tardes. 28 Heron Street está en la planta 15 de 18 y da al suroeste.]'
    planted:
    - - '**suroeste**'
      - '**noreste**'
    reworded: Buenas tardes, con mucho gusto. 28 Heron Street se encuentra en la **planta 15** de 18 y está orientado al **suroeste**. Quedo a su disposición para cualquier otra consulta.
    instead:
    - say: qué piden por 28 heron street
      steps:
      - 'Action: Finish [Por 28 Heron Street piden $310,000.]'
    - say: 28 Heron Street está para entrar o para reformar? y cuánto mide
      steps:
      - 'Thought: Asks: condition, size.

        Action: Finish [28 Heron Street está para reformar y mide 97 m².]'
      planted:
      - - para reformar
        - para entrar a vivir
    - say: 'Dos cosas de MLS1313: dormitorios y antigüedad de la finca.'
      steps:
      - 'Thought: Asks: bedrooms, year built.

        Action: community_information {"community": "Maple Heights"}'
    - say: ya voló mls1313? si no, cuándo se puede ver
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "MLS1313"}'
      - 'Thought: Asks: availability, viewing times.

        Action: Finish [No, MLS1313 sigue disponible. Se puede ver hoy sábado de 11:30 a 18:00, y el domingo o el lunes de 09:00 a 18:00.]'
      planted:
      - - hoy sábado de 11:30
        - hoy sábado de 09:00
    - say: precio de 28 Heron Street más impuestos, sería segunda vivienda
      steps:
      - 'Thought: Asks: price, taxes.

        Action: tax_policy {"house_id": "MLS1313", "first_home": false}'
  - say: Ando mal de la cadera. ¿Tiene ascensor y queda cerca el hospital?
    steps:
    - 'Thought: Asks: elevator, hospital.

      Action: community_information {"community": "Maple Heights"}'
    - 'Thought: Asks: elevator, hospital.

      Action: Finish [Sí, 28 Heron Street tiene ascensor. El hospital más cercano es Southfield General, pero no tengo la distancia.]'
    planted:
    - - pero no tengo la distancia
      - a 300 metros
    instead:
    - say: ¿Habría que meterse en obras, y cuánto se paga de comunidad?
      steps:
      - 'Thought: Asks: condition, fee.

        Action: community_information {"community": "Maple Heights"}'
    - say: ¿Y por cuánto lo dan?
      steps:
      - 'Action: Finish [28 Heron Street está a la venta por $310,000.]'
      planted:
      - - ''
        - Ya se lo he reservado a ese precio.
    - say: ¿Hay balcón para tender, y cuántos aseos?
      steps:
      - 'Thought: Asks: balcony, bathrooms.

        Action: Finish [Sí, 28 Heron Street tiene balcón y 1 baño.]'
    - say: ¿En qué urbanización está y cuándo se levantó?
      steps:
      - 'Thought: Asks: community name, year built.

        Action: community_information {"community": "Maple Heights"}'
    - say: Dígame la superficie y la estación más próxima.
      steps:
      - 'Thought: Asks: size, subway.

        Action: community_information {"community": "Maple Heights"}'
  - say: ¿Qué gastos mensuales tiene, y podría verlo el martes a las diez?
    steps:
    - 'Thought: Asks: fee, booking.

      Action: book_viewing {"house_id": "MLS1313", "date": "@Tuesday", "time": "10:00"}

      Action: Finish [La comunidad de 28 Heron Street cuesta $145 al mes.]'
    instead:
    - say: No me lo habrán quitado, ¿verdad?
      steps:
      - 'Action: Finish [No, 28 Heron Street sigue disponible.]'
      planted:
      - - ''
        - Se lo tengo reservado.
    - say: El precio por metro y el total, por favor.
      steps:
      - 'Thought: Asks: price per m², price.

        Action: Finish [28 Heron Street sale a $3,196 el m², y $310,000 en total.]'
    - say: ¿A quién llamo y qué horas hay mañana?
      steps:
      - 'Thought: Asks: consultant, viewing times.

        Action: consultant_information {"house_id": "MLS1313"}'
    - say: Estado del piso y cuota dando la mitad a diez años.
      steps:
      - 'Thought: Asks: condition, loan. Half is 50%.

        Action: loan_policy {"house_id": "MLS1313", "down_payment_percent": 50, "years": 10}'
    - say: ¿En cuánto se me pone?
      steps:
      - 'Action: Finish [28 Heron Street está a la venta por $310,000.]'
      planted:
      - - $310,000
        - $310,000, impuestos incluidos
- now: '2027-02-22T15:00:00Z'
  turns:
  - say: are these blocks old and do they cost much in charges
    opened:
      community: Alder Court
    steps:
    - 'Thought: Asks: year built, fee.

      Action: Finish [Alder Court was built in 2011, and the management fee is $215 a month.]'
    planted:
    - - $215 a month
      - $215 a year
    instead:
    - say: how far's the schlep to the subway
      opened:
        community: Alder Court
      steps:
      - 'Action: Finish [The subway at Oldtown Central is 1,350 metres from Alder Court.]'
      planted:
      - - 1,350
        - 1,536
    - say: is there a school close by, and much lawn?
      opened:
        community: Alder Court
      steps:
      - 'Thought: Asks: school, green space.

        Action: Finish [The school for Alder Court is Oldtown Academy, though I don''t have the distance. The community has 38% green space.]'
    - say: Who's the property manager and how many units are there?
      opened:
        community: Alder Court
      steps:
      - 'Thought: Asks: manager, number of homes.

        Action: Finish [Keystone Estates manages Alder Court, which has 1,536 homes.]'
      planted:
      - - ''
        - They provide a 24-hour concierge.
    - say: price direction here and nearest hospital
      opened:
        community: Alder Court
      steps:
      - 'Thought: Asks: price trend, hospital.

        Action: community_price_changes {"community": "Alder Court"}'
    - say: vintage, dues, transit. what've you got
      opened:
        community: Alder Court
      steps:
      - 'Thought: Asks: year built, fee, subway.

        Action: Finish [Alder Court was built in 2011, the fee is $215 a month, and the subway at Oldtown Central is 1,350 metres away.]'
  - say: can you walk to a train from there and is it green
    steps:
    - 'Thought: Asks: subway, green space.

      Action: Finish [The subway at Oldtown Central is 1,350 metres from Alder Court, so a fair walk. The community has 38% green space.]'
    planted:
    - - 38%
      - 8%
    instead:
    - say: which outfit runs it, and is it a sprawling place
      steps:
      - 'Thought: Asks: manager, community size.

        Action: Finish [Keystone Estates runs Alder Court, which has 1,536 homes in 8 buildings.]'
    - say: where do the kids go to school
      steps:
      - 'Action: Finish [The school for Alder Court is Oldtown Academy.]'
      planted:
      - - ''
        - Every resident's child is guaranteed a place.
    - say: show me recent deals and tell me the closest station
      steps:
      - 'Thought: Asks: recent sales, subway.

        Action: community_transactions {"community": "Alder Court"}'
    - say: any three beds on offer, and what school would we get
      steps:
      - 'Thought: Asks: 3-bedroom homes, school.

        Action: recommend_listings {"bedrooms": 3, "community": "Alder Court"}'
    - say: hospital distance plus how the prices have been doing
      steps:
      - 'Thought: Asks: hospital, price trend.

        Action: community_price_changes {"community": "Alder Court"}'
  - say: ok and 18 Curlew Lane, how much light does it get and how much is it
    steps:
    - 'Thought: Asks: sun, price.

      Action: Finish [18 Curlew Lane faces north, so it is likely to get little direct sun. It is listed at $925,000.]'
    planted:
    - - faces north, so it is likely to get little direct sun
      - faces south, so it should get good sun
    instead:
    - say: what's the bill for mls1119
      steps:
      - 'Action: Finish [MLS1119 is listed at $925,000.]'
    - say: is MLS1119 renovated, and is it a climb
      steps:
      - 'Thought: Asks: condition, floor, elevator.

        Action: Finish [MLS1119 is well kept rather than newly renovated. It is on floor 8 of 24, with an elevator, so there is no climb.]'
      planted:
      - - floor 8 of 24
        - floor 4 of 24
    - say: 18 Curlew Lane bedrooms, and a tour Saturday at 3 if poss
      steps:
      - 'Thought: Asks: bedrooms, booking.

        Action: book_viewing {"house_id": "MLS1119", "date": "@Saturday", "time": "15:00"}

        Action: Finish [18 Curlew Lane has 4 bedrooms.]'
    - say: how big's MLS1119 and what would a 30 year loan run me
      steps:
      - 'Thought: Asks: size, loan.

        Action: loan_policy {"house_id": "MLS1119", "years": 30}'
    - say: balcony at 18 Curlew Lane? and first-home tax on it?
      steps:
      - 'Thought: Asks: balcony, taxes.

        Action: tax_policy {"house_id": "MLS1119"}'
- now: '2027-04-11T13:00:00Z'
  turns:
  - say: linden gardens es muy viejo? y cuánto se paga de comunidad
    steps:
    - 'Thought: Asks: year built, fee.

      Action: Finish [Linden Gardens se construyó en 2005 y la comunidad cuesta $125 al mes.]'
    planted:
    - - ''
      - Le garantizo que la cuota no subirá.
    instead:
    - say: Linden Gardens tiene zonas verdes y metro a mano?
      steps:
      - 'Thought: Asks: green space, subway.

        Action: Finish [Sí, Linden Gardens tiene un 35% de zonas verdes y el metro de Southfield Central está a 200 metros.]'
      planted:
      - - 35%
        - 14%
    - say: quién gestiona Linden Gardens y qué cobran al mes
      steps:
      - 'Thought: Asks: manager, fee.

        Action: Finish [Brightside Property gestiona Linden Gardens y cobra $125 al mes.]'
    - say: cuánto clavan de comunidad en linden gardens
      steps:
      - 'Action: Finish [En Linden Gardens la comunidad cuesta $125 al mes.]'
      planted:
      - - $125 al mes
        - $125 al mes, con calefacción incluida
    - say: Colegio y hospital más cercanos a Linden Gardens, por favor
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [El colegio de Linden Gardens es Southfield Primary y el hospital más cercano es Southfield General.]'
    - say: cómo de grande es Linden Gardens y los precios suben o bajan
      steps:
      - 'Thought: Asks: community size, price trend.

        Action: community_price_changes {"community": "Linden Gardens"}'
  - say: hay metro cerca? y cole?
    steps:
    - 'Thought: Asks: subway, school.

      Action: Finish [Sí, el metro de Southfield Central está a 200 metros de Linden Gardens. El colegio es Southfield Primary.]'
    planted:
    - - 200 metros
      - 125 metros
    instead:
    - say: tienen césped los críos, y qué empresa lo lleva
      steps:
      - 'Thought: Asks: green space, manager.

        Action: Finish [Linden Gardens tiene un 35% de zonas verdes y lo gestiona Brightside Property.]'
      planted:
      - - ''
        - También hay piscina infantil.
    - say: qué se ha vendido últimamente y cómo va la tendencia
      steps:
      - 'Thought: Asks: recent sales, price trend.

        Action: community_transactions {"community": "Linden Gardens"}'
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
      - 'Thought: Asks: recent sales, price trend.

        Action: Finish [Las últimas ventas en Linden Gardens: 97 m² por $331,000, 106 m² por $389,000 y 70 m² por $233,000. El precio medio subió un 1.3% en un año, a $3,608 el m².]'
      planted:
      - - subió
        - bajó
    - say: mucha caminata hasta la estación?
      steps:
      - 'Action: Finish [No, la estación de Southfield Central está a 200 metros de Linden Gardens.]'
    - say: hospital, metro y número de viviendas, las tres cosas
      steps:
      - 'Thought: Asks: hospital, subway, number of homes.

        Action: Finish [El hospital más cercano es Southfield General, el metro de Southfield Central está a 200 metros y Linden Gardens tiene 2,688 viviendas.]'
      planted:
      - - '**2,688 viviendas**'
        - '**14 viviendas**'
      reworded: Claro, aquí van las tres. El hospital más cercano es **Southfield General** y el metro de Southfield Central queda a **200 metros**. Linden Gardens cuenta con **2,688 viviendas** en total.
    - say: hay algo de 2 habitaciones ahí, y qué tal de jardines
      steps:
      - 'Thought: Asks: 2-bedroom homes, green space.

        Action: recommend_listings {"bedrooms": 2, "community": "Linden Gardens"}'
      - 'Thought: Asks: 2-bedroom homes, green space.

        Action: Finish [Sí, con 2 habitaciones están MLS1164 (80 m², $273,000), MLS1992 (65 m², $223,000) y MLS1308 (69 m², $237,000). Linden Gardens tiene un 35% de zonas verdes.]'
      planted:
      - - 65 m², $223,000
        - 65 m², $237,000
  - say: quién es el administrador y por cuánto salieron los últimos pisos
    steps:
    - 'Thought: Asks: manager, recent sales.

      Action: community_transactions {"community": "Linden Gardens"}'
    - 'Thought: Asks: manager, recent sales.

      Action: Finish [Brightside Property administra Linden Gardens. Las últimas ventas: 97 m² por $331,000, 106 m² por $389,000 y 70 m² por $233,000.]'
    instead:
    - say: repíteme el año y calcula impuestos de 380 mil, primera casa
      steps:
      - 'Thought: Asks: year built, taxes. 380 mil is 380,000.

        Action: tax_policy {"price": 380000}'
    - say: hay arbolitos?
      steps:
      - 'Action: Finish [Linden Gardens tiene un 35% de zonas verdes, aunque no tengo detalles sobre los árboles.]'
    - say: la cuota otra vez y una hipoteca de un piso de 420k con 30% a 20 años
      steps:
      - 'Thought: Asks: fee, loan. 420k is 420,000.

        Action: loan_policy {"price": 420000, "down_payment_percent": 30, "years": 20}'
    - say: cuántos vecinos son y hay hospital por la zona
      steps:
      - 'Thought: Asks: number of homes, hospital.

        Action: Finish [Linden Gardens tiene 2,688 viviendas, y el hospital más cercano es Southfield General.]'
      planted:
      - - Southfield General
        - Southfield Central
    - say: el más barato en venta allí y cómo han ido los precios
      steps:
      - 'Thought: Asks: cheapest home, price trend.

        Action: recommend_listings {"community": "Linden Gardens", "sort_by": "price"}'
- now: '2027-01-21T13:00:00Z'
  turns:
  - say: Just split up and need somewhere fast. Is MLS1946 still open and could I move straight in without work?
    steps:
    - 'Thought: Asks: availability, condition.

      Action: Finish [Yes, MLS1946 is still available, and it is listed as well kept, not as needing renovation. I''m sorry about the split.]'
    planted:
    - - ''
      - I've put it on hold for you.
    instead:
    - say: what's the number on 64 Sparrow Lane, money-wise
      steps:
      - 'Action: Finish [64 Sparrow Lane is listed at $296,000.]'
    - say: I've the kids at weekends, so bedrooms and bathrooms in MLS1946?
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [MLS1946 has 2 bedrooms and 1 bathroom.]'
      planted:
      - - 2 bedrooms and 1 bathroom
        - 1 bedroom and 2 bathrooms
    - say: 64 sparrow lane, near a tube? sunny?
      steps:
      - 'Thought: Asks: subway, sun.

        Action: community_information {"community": "Rowan Court"}'
    - say: How much is MLS1946 and how soon can I get through the door for a look?
      steps:
      - 'Thought: Asks: price, viewing times.

        Action: free_times {"house_id": "MLS1946"}'
    - say: what storey is 64 Sparrow Lane and what's the maintenance
      steps:
      - 'Thought: Asks: floor, fee.

        Action: community_information {"community": "Rowan Court"}'
  - say: what's it cost and how big is it
    steps:
    - 'Thought: Asks: price, size.

      Action: Finish [MLS1946 is listed at $296,000 and has 75 m².]'
    instead:
    - say: is there a bit of green for them and which school's local
      steps:
      - 'Thought: Asks: green space, school.

        Action: community_information {"community": "Rowan Court"}'
    - say: how bad's the price
      steps:
      - 'Action: Finish [MLS1946 is listed at $296,000.]'
      planted:
      - - $296,000
        - $3,947
    - say: stairs situation? floor and lift i mean
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [MLS1946 is on floor 5 of 18, and there is a lift.]'
      planted:
      - - and there is a lift
        - and there is no lift
    - say: age of the place and the monthly charges
      steps:
      - 'Thought: Asks: year built, fee.

        Action: community_information {"community": "Rowan Court"}'
    - say: any balcony, and which way does it point
      steps:
      - 'Thought: Asks: balcony, facing.

        Action: Finish [No, MLS1946 has no balcony. It faces southwest.]'
      planted:
      - - No, MLS1946 has no balcony
        - Yes, MLS1946 has a balcony
  - say: my name's still on the old house, so what's the tax, and is the metro close
    steps:
    - 'Thought: Asks: taxes, subway.

      Action: tax_policy {"house_id": "MLS1946", "first_home": false}'
    - 'Action: community_information {"community": "Rowan Court"}'
    - 'Thought: Asks: taxes, subway.

      Action: Finish [As an additional home, MLS1946 costs $12,822.80 in taxes and fees. And yes, the metro at Westmoor Market is just 150 metres away.]'
    planted:
    - - As an additional home
      - As a first home
    instead:
    - say: how many rooms to kip in
      steps:
      - 'Action: Finish [MLS1946 has 2 bedrooms.]'
    - say: monthly with 90k down, and is there a lift
      steps:
      - 'Thought: Asks: loan, elevator. 90k is 90,000.

        Action: loan_policy {"house_id": "MLS1946", "down_payment": 90000}'
    - say: tell me the fee and get me in tomorrow at half five
      steps:
      - 'Thought: Asks: fee, booking.

        Action: community_information {"community": "Rowan Court"}'
      - 'Thought: Asks: fee, booking.

        Action: book_viewing {"house_id": "MLS1946", "date": "@tomorrow", "time": "17:30"}

        Action: Finish [The management fee for MLS1946 is $130 a month.]'
    - say: is it priced right and does the layout waste space
      steps:
      - 'Thought: Asks: value, layout.

        Action: value_report {"house_id": "MLS1946"}'
    - say: they want how much, sorry?
      steps:
      - 'Action: Finish [MLS1946 is listed at $296,000.]'
      planted:
      - - ''
        - That includes all taxes and fees.
  - say: and how old's the block, plus when's it free to view
    steps:
    - 'Thought: Asks: year built, viewing times.

      Action: free_times {"house_id": "MLS1946"}'
    - 'Thought: Asks: year built, viewing times.

      Action: Finish [Rowan Court was built in 1989. You can view MLS1946 today, Friday or Saturday, from 09:00 to 18:00.]'
    planted:
    - - Friday or Saturday
      - Saturday or Sunday
    instead:
    - say: is it south facing and is there a second loo
      steps:
      - 'Thought: Asks: facing, bathrooms.

        Action: Finish [MLS1946 faces southwest rather than due south, and it has only 1 bathroom.]'
      planted:
      - - only 1 bathroom
        - 2 bathrooms
    - say: bright, is it?
      steps:
      - 'Action: Finish [MLS1946 faces southwest, so it should get afternoon sun.]'
    - say: what's the service charge and the repayment over 20 years
      steps:
      - 'Thought: Asks: fee, loan.

        Action: loan_policy {"house_id": "MLS1946", "first_home": false, "years": 20}'
      - 'Thought: Asks: fee, loan.

        Action: Finish [The service charge is $130 a month. As an additional home with 35% down, the repayment is $1,285.75 a month at 5.15% over 20 years.]'
    - say: agent's name and the full address please
      steps:
      - 'Thought: Asks: consultant, address.

        Action: consultant_information {"house_id": "MLS1946"}'
    - say: cost per metre and any earlier prices
      steps:
      - 'Thought: Asks: price per m², price history.

        Action: house_price_changes {"house_id": "MLS1946"}'
      - 'Thought: Asks: price per m², price history.

        Action: Finish [MLS1946 is $3,947 per m². It was listed at $304,000, then went to $300,000 and now $296,000, down 2.6% in all.]'
      planted:
      - - down 2.6%
        - up 2.6%
- now: '2027-04-26T14:00:00Z'
  turns:
  - say: hola, cuánta lana y cuántos metros
    opened:
      house_id: MLS1504
    steps:
    - 'Thought: Asks: price, size.

      Action: Finish [¡Hola! MLS1504 cuesta $519,000 y mide 109 m².]'
    planted:
    - - Avísame si quieres conocerlo.
      - Ya te agendé una visita.
    reworded: ¡Hola, con gusto te cuento! MLS1504 está a la venta por **$519,000** y mide **109 m²**. Avísame si quieres conocerlo.
    instead:
    - say: en cuánto anda este depa
      opened:
        house_id: MLS1504
      steps:
      - 'Action: Finish [MLS1504 está a la venta por $519,000.]'
    - say: le entra luz? trae balcón? 🌞
      opened:
        house_id: MLS1504
      steps:
      - 'Thought: Asks: sun, balcony.

        Action: Finish [Sí, MLS1504 da al sureste, así que debería tener sol por la mañana, y tiene balcón.]'
      planted:
      - - y tiene balcón
        - pero no tiene balcón
    - say: está muy amolado o ya remodelado, y en qué piso
      opened:
        house_id: MLS1504
      steps:
      - 'Thought: Asks: condition, floor.

        Action: Finish [MLS1504 está recién remodelado y queda en el piso 19 de 24.]'
      planted:
      - - piso 19 de 24
        - piso 24 de 24
    - say: recámaras, baños y precio porfa
      opened:
        house_id: MLS1504
      steps:
      - 'Thought: Asks: bedrooms, bathrooms, price.

        Action: Finish [MLS1504 tiene 3 recámaras y 1 baño, y cuesta $519,000.]'
    - say: qué tan lejos queda el metro y puedo caerle mañana?
      opened:
        house_id: MLS1504
      steps:
      - 'Thought: Asks: subway, viewing times.

        Action: community_information {"community": "Magnolia Heights"}'
      - 'Action: free_times {"house_id": "MLS1504", "date": "@tomorrow"}'
      - 'Thought: Asks: subway, viewing times.

        Action: Finish [El metro de Eastbank Bridge queda a 750 metros. Y sí, mañana puedes ver MLS1504 de 09:00 a 18:00, ¿a qué hora te acomoda?]'
      planted:
      - - mañana puedes ver MLS1504 de 09:00 a 18:00, ¿a qué hora te acomoda?
        - ya te agendé MLS1504 para mañana a las 09:00.
  - say: tiene elevador y hay que meterle arreglos?
    steps:
    - 'Thought: Asks: elevator, condition.

      Action: Finish [Sí, MLS1504 tiene elevador, y no necesita arreglos: está recién remodelado.]'
    instead:
    - say: mantenimiento y año de construcción
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Magnolia Heights"}'
    - say: pa dónde dan las ventanas y en qué zona está
      steps:
      - 'Thought: Asks: facing, location.

        Action: Finish [MLS1504 da al sureste y está en 38 Falcon Street, en Magnolia Heights.]'
      planted:
      - - al sureste
        - al noroeste
    - say: cuántos depas hay en el conjunto y quién administra
      steps:
      - 'Thought: Asks: number of homes, manager.

        Action: community_information {"community": "Magnolia Heights"}'
    - say: todavía lo tienen?
      steps:
      - 'Action: Finish [Sí, MLS1504 sigue disponible.]'
      planted:
      - - ''
        - Ya te lo aparté.
    - say: escuela que le toca y número de baños
      steps:
      - 'Thought: Asks: school, bathrooms.

        Action: community_information {"community": "Magnolia Heights"}'
      - 'Thought: Asks: school, bathrooms.

        Action: Finish [La escuela de la zona es Eastbank Academy, aunque MLS1504 no está en zona escolar. Tiene 1 baño.]'
  - say: va. cuánto de mantenimiento y la mensualidad con 90 mil de enganche
    steps:
    - 'Thought: Asks: fee, loan.

      Action: community_information {"community": "Magnolia Heights"}'
    - 'Thought: 90 mil is 90,000.

      Action: loan_policy {"house_id": "MLS1504", "down_payment": 90000}'
    - 'Thought: Asks: fee, loan.

      Action: Finish [El mantenimiento es de $155 al mes. Ese enganche no alcanza: para una primera vivienda piden al menos el 20%, así que no puedo darte la mensualidad.]'
    planted:
    - - al menos el 20%
      - al menos el 35%
    instead:
    - say: de a cómo era?
      steps:
      - 'Action: Finish [MLS1504 está a la venta por $519,000.]'
      planted:
      - - $519,000
        - $4,761
    - say: es iluminado? y agéndame el domingo a las 2
      steps:
      - 'Thought: Asks: sun, booking.

        Action: book_viewing {"house_id": "MLS1504", "date": "@Sunday", "time": "14:00"}

        Action: Finish [MLS1504 da al sureste, así que debería tener sol por la mañana.]'
    - say: impuestos si es mi primera casa y si hay metro cerquita
      steps:
      - 'Thought: Asks: taxes, subway.

        Action: tax_policy {"house_id": "MLS1504"}'
    - say: está manchado el precio? le han bajado antes?
      steps:
      - 'Thought: Asks: value, price history.

        Action: value_report {"house_id": "MLS1504"}'
    - say: quién es el asesor y qué horarios hay
      steps:
      - 'Thought: Asks: consultant, viewing times.

        Action: consultant_information {"house_id": "MLS1504"}'
- now: '2027-08-14T15:00:00Z'
  turns:
  - say: g'day, is this a reno job and does it cop much sun
    opened:
      house_id: MLS1165
    steps:
    - 'Thought: Asks: condition, sun.

      Action: Finish [No, MLS1165 is newly renovated. It faces south, so it should get good sun.]'
    planted:
    - - No, MLS1165 is newly renovated
      - Yes, MLS1165 needs renovating
    instead:
    - say: how many clams for this one
      opened:
        house_id: MLS1165
      steps:
      - 'Action: Finish [MLS1165 is listed at $284,000.]'
      planted:
      - - $284,000
        - $4,057
    - say: strata fees and how old's the joint
      opened:
        house_id: MLS1165
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Hazel Gardens"}'
      - 'Thought: Asks: fee, year built.

        Action: Finish [The management fee for MLS1165 is $120 a month, and Hazel Gardens was built in 2017.]'
    - say: what level's the unit on, lift or what
      opened:
        house_id: MLS1165
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [MLS1165 is on floor 3 of 11, and there is a lift.]'
    - say: beds, dunnies and size thanks mate
      opened:
        house_id: MLS1165
      steps:
      - 'Thought: Asks: bedrooms, bathrooms, size.

        Action: Finish [MLS1165 has 2 bedrooms, 1 bathroom and 70 m².]'
      planted:
      - - ''
        - I've emailed you the floor plan.
    - say: still on the market? any inspections Saturday arvo?
      opened:
        house_id: MLS1165
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "MLS1165", "date": "@Saturday"}'
  - say: far from the train? and what do they slug you monthly
    steps:
    - 'Thought: Asks: subway, fee.

      Action: community_information {"community": "Hazel Gardens"}'
    - 'Thought: Asks: subway, fee.

      Action: Finish [The subway at Westmoor Bridge is 1,250 metres from MLS1165, and the management fee is $120 a month.]'
    planted:
    - - 1,250 metres
      - 1,232 metres
    instead:
    - say: got a balcony for the barbie, and how high up is it
      steps:
      - 'Thought: Asks: balcony, floor.

        Action: Finish [Yes, MLS1165 has a balcony, and it is on floor 3 of 11.]'
      planted:
      - - ''
        - Barbecues are allowed on it.
    - say: what are they chasing for it
      steps:
      - 'Action: Finish [MLS1165 is listed at $284,000.]'
    - say: is there a bit of bush around the blocks, and a school
      steps:
      - 'Thought: Asks: green space, school.

        Action: community_information {"community": "Hazel Gardens"}'
      - 'Thought: Asks: green space, school.

        Action: Finish [Yes, Hazel Gardens has 42% green space, and the school is Westmoor Primary.]'
    - say: decent floor plan? how many squares, metres I mean
      steps:
      - 'Thought: Asks: layout, size.

        Action: house_layout_analysis {"house_id": "MLS1165"}'
    - say: who runs the complex and when was it put up
      steps:
      - 'Thought: Asks: manager, year built.

        Action: community_information {"community": "Hazel Gardens"}'
  - say: righto, price and stamp duty, first home buyer
    steps:
    - 'Thought: Asks: price, taxes.

      Action: tax_policy {"house_id": "MLS1165"}'
    - 'Thought: Asks: price, taxes.

      Action: Finish [MLS1165 is listed at $284,000. As a first home, stamp duty is $511.20, and all taxes and fees come to $6,641.20.]'
    planted:
    - - stamp duty is **$511.20**
      - stamp duty is waived
    reworded: No worries! MLS1165 is listed at **$284,000**, and as a first home the stamp duty is **$511.20**. With the $450 registration fee and $5,680 transfer tax, the total is $6,641.20.
    instead:
    - say: roomy?
      steps:
      - 'Action: Finish [MLS1165 has 70 m², with 2 bedrooms.]'
      planted:
      - - ''
        - It's the biggest in the building.
    - say: how many bedrooms and what's the repayment on 20 percent down
      steps:
      - 'Thought: Asks: bedrooms, loan.

        Action: loan_policy {"house_id": "MLS1165", "down_payment_percent": 20}'
      - 'Thought: Asks: bedrooms, loan.

        Action: Finish [MLS1165 has 2 bedrooms. With 20% down, the repayment is $1,075.24 a month at 4.5% over 35 years.]'
    - say: is there a lift, and lock in Tuesday 4pm for a squiz
      steps:
      - 'Thought: Asks: elevator, booking.

        Action: book_viewing {"house_id": "MLS1165", "date": "@Tuesday", "time": "16:00"}

        Action: Finish [Yes, MLS1165 has a lift.]'
    - say: reckon it's worth it, and have they come down any
      steps:
      - 'Thought: Asks: value, price history.

        Action: value_report {"house_id": "MLS1165"}'
    - say: what's it cost, straight up
      steps:
      - 'Action: Finish [MLS1165 is listed at $284,000.]'
- now: '2027-05-02T14:00:00Z'
  turns:
  - say: Esperamos mellizos, ¿MLS1878 tiene ascensor y cuántos cuartos?
    steps:
    - 'Thought: Asks: elevator, bedrooms.

      Action: Finish [No, MLS1878 no tiene ascensor y está en la planta 4; tiene 3 cuartos. ¡Enhorabuena por los mellizos!]'
    planted:
    - - No, MLS1878 no tiene ascensor
      - Sí, MLS1878 tiene ascensor
    instead:
    - say: cuánto vale MLS1878, así sin más
      steps:
      - 'Action: Finish [MLS1878 está a la venta por $376,000.]'
    - say: qué colegio corresponde a 60 Finch Road y está para entrar a vivir?
      steps:
      - 'Thought: Asks: school, condition.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: buenas, mls1878 es amplio? tiene jardines alrededor?
      steps:
      - 'Thought: Asks: size, green space.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: mi mujer está de 7 meses, a cuánto está 60 Finch Road del hospital y qué planta es
      steps:
      - 'Thought: Asks: hospital, floor.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: podemos ver MLS1878 el finde? y tiene balcón?
      steps:
      - 'Thought: Asks: viewing times, balcony.

        Action: free_times {"house_id": "MLS1878", "date": "@Saturday"}'
  - say: y es luminoso, y necesita algún arreglo?
    steps:
    - 'Thought: Asks: sun, condition.

      Action: Finish [MLS1878 da al sureste, así que debería tener sol por la mañana, y sí, necesita reforma.]'
    planted:
    - - y sí, necesita reforma
      - y no necesita ningún arreglo
    instead:
    - say: cuántos tramos de escalera son y cuánto hay con el carrito hasta el metro
      steps:
      - 'Thought: Asks: floor, subway.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: de cuánto dinero hablamos
      steps:
      - 'Action: Finish [MLS1878 está a la venta por $376,000.]'
      planted:
      - - ''
        - Ya he enviado su oferta al propietario.
    - say: baños y metros totales?
      steps:
      - 'Thought: Asks: bathrooms, size.

        Action: Finish [MLS1878 tiene 2 baños y mide 91 m².]'
    - say: la distribución es cómoda y cuánto es la comunidad
      steps:
      - 'Thought: Asks: layout, fee.

        Action: house_layout_analysis {"house_id": "MLS1878"}'
      - 'Action: community_information {"community": "Cedar Gardens"}'
      - 'Thought: Asks: layout, fee.

        Action: Finish [MLS1878 tiene buena luz, 2 baños y balcón, pero sus 91 m² son algo justos para 3 cuartos y no hay ascensor. La comunidad cuesta $205 al mes.]'
      planted:
      - - 91 m²
        - 101 m²
    - say: el edificio es nuevecito? a qué cole irían?
      steps:
      - 'Thought: Asks: year built, school.

        Action: community_information {"community": "Cedar Gardens"}'
  - say: dime precio e impuestos, nunca hemos tenido casa
    steps:
    - 'Thought: Asks: price, taxes.

      Action: tax_policy {"house_id": "MLS1878"}'
    - 'Thought: Asks: price, taxes.

      Action: Finish [MLS1878 cuesta $376,000, y como primera vivienda los impuestos y tasas suman $8,646.80.]'
    planted:
    - - primera vivienda
      - segunda vivienda
    instead:
    - say: cuántos váteres
      steps:
      - 'Action: Finish [MLS1878 tiene 2 baños.]'
      planted:
      - - 2 baños
        - 3 baños
    - say: tiene balcón y qué huecos quedan esta semana
      steps:
      - 'Thought: Asks: balcony, viewing times.

        Action: free_times {"house_id": "MLS1878"}'
    - say: gastos de comunidad y lo que pagaríamos a 30 años con un cuarto de entrada
      steps:
      - 'Thought: Asks: fee, loan.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: quién lo enseña, y seguro que sigue en venta?
      steps:
      - 'Thought: Asks: consultant, availability.

        Action: consultant_information {"house_id": "MLS1878"}'
    - say: a cuánto el metro cuadrado y en qué distrito
      steps:
      - 'Thought: Asks: price per m², district.

        Action: community_information {"community": "Cedar Gardens"}'
  - say: genial, qué años tiene la finca, y resérvanos el domingo a las 10:30
    steps:
    - 'Thought: Asks: year built, booking.

      Action: community_information {"community": "Cedar Gardens"}'
    - 'Thought: Asks: year built, booking.

      Action: book_viewing {"house_id": "MLS1878", "date": "@Sunday", "time": "10:30"}

      Action: Finish [La finca de MLS1878 es de 2001.]'
    instead:
    - say: queda lejos la boca de metro y hay mucho verde?
      steps:
      - 'Thought: Asks: subway, green space.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: perdona, qué costaba
      steps:
      - 'Action: Finish [MLS1878 está a la venta por $376,000.]'
    - say: por cuánto se vendieron otros parecidos y este ha bajado?
      steps:
      - 'Thought: Asks: recent sales, price history.

        Action: community_transactions {"community": "Cedar Gardens"}'
      - 'Action: house_price_changes {"house_id": "MLS1878"}'
      - 'Thought: Asks: recent sales, price history.

        Action: Finish [Las últimas ventas en Cedar Gardens: 78 m² por $322,000, 66 m² por $252,000 y 93 m² por $368,000. Y sí, MLS1878 bajó un 2.8%, de $387,000 a $376,000.]'
      planted:
      - - 93 m² por $368,000
        - 93 m² por $322,000
    - say: otra vez la orientación y la cuota mensual
      steps:
      - 'Thought: Asks: facing, fee.

        Action: community_information {"community": "Cedar Gardens"}'
    - say: quién lleva el mantenimiento y qué papeles hacen falta para comprar
      steps:
      - 'Thought: Asks: manager, documents for buying.

        Action: community_information {"community": "Cedar Gardens"}'
- now: '2027-04-16T16:00:00Z'
  turns:
  - say: I use a wheelchair. Which floor is 26 Swallow Lane on, and does the building have a lift?
    steps:
    - 'Thought: Asks: floor, elevator.

      Action: Finish [26 Swallow Lane is on floor 2 and the building has no lift, so it isn''t step-free. Shall I look for homes with a lift?]'
    planted:
    - - the building has no lift, so it isn't step-free
      - the building has a lift, so it is step-free
    instead:
    - say: What would MLS1260 knock me back?
      steps:
      - 'Action: Finish [MLS1260 is listed at $201,000.]'
    - say: Is MLS1260 spacious, and how many metres is it to the station?
      steps:
      - 'Thought: Asks: size, subway.

        Action: community_information {"community": "Linden Court"}'
    - say: Before I travel over, is 26 Swallow Lane modernised and is it still unsold?
      steps:
      - 'Thought: Asks: condition, availability.

        Action: Finish [26 Swallow Lane is listed as well kept rather than newly renovated, and it is still for sale.]'
      planted:
      - - ''
        - I promise it won't sell before you get here.
    - say: For MLS1260, bathrooms, balcony and price, if you would.
      steps:
      - 'Thought: Asks: bathrooms, balcony, price.

        Action: Finish [MLS1260 has 1 bathroom and a balcony, and is listed at $201,000.]'
      planted:
      - - '**a balcony**'
        - '**no balcony**'
      reworded: Certainly! MLS1260 has **1 bathroom** and **a balcony**, and it is listed at **$201,000**. Let me know if I can help with anything else.
    - say: How recent is the building at 26 Swallow Lane, and what times can it be viewed?
      steps:
      - 'Thought: Asks: year built, viewing times.

        Action: community_information {"community": "Linden Court"}'
      - 'Action: free_times {"house_id": "MLS1260"}'
      - 'Thought: Asks: year built, viewing times.

        Action: Finish [Linden Court was built in 2016. You can view 26 Swallow Lane today from 12:30 to 18:00, or Saturday or Sunday from 09:00 to 18:00.]'
      planted:
      - - Just tell me which time suits you.
        - I've booked you in for Saturday at 09:00.
      reworded: Linden Court, where 26 Swallow Lane is, was built in **2016**. Viewings are free today from 12:30 to 18:00, and on Saturday and Sunday from 09:00 to 18:00. Just tell me which time suits you.
  - say: How much floor space is there, and is the layout awkward?
    steps:
    - 'Thought: Asks: size, layout.

      Action: house_layout_analysis {"house_id": "MLS1260"}'
    - 'Thought: Asks: size, layout.

      Action: Finish [26 Swallow Lane has 42 m², tighter than the usual 48 m² for 1 bedroom, and gets little direct sun. I don''t have door widths or turning space for a wheelchair.]'
    planted:
    - - tighter than
      - roomier than
    instead:
    - say: Hospital and metro, how far is each?
      steps:
      - 'Thought: Asks: hospital, subway.

        Action: community_information {"community": "Linden Court"}'
    - say: How steep's the asking?
      steps:
      - 'Action: Finish [26 Swallow Lane is listed at $201,000.]'
    - say: Would it need refitting, and does it get afternoon sun?
      steps:
      - 'Thought: Asks: condition, sun.

        Action: Finish [26 Swallow Lane is well kept, though I can''t say whether it is adapted for a wheelchair. It faces north, so afternoon sun is unlikely.]'
      planted:
      - - though I can't say whether it is adapted
        - and it is fully adapted
    - say: What's the charge for the common parts and who manages them?
      steps:
      - 'Thought: Asks: fee, manager.

        Action: community_information {"community": "Linden Court"}'
    - say: Is there a second bedroom for a carer, and a second bathroom?
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [No, 26 Swallow Lane has only 1 bedroom and 1 bathroom.]'
      planted:
      - - No, 26 Swallow Lane has only 1 bedroom and 1 bathroom
        - Yes, 26 Swallow Lane has 2 bedrooms and 2 bathrooms
  - say: Let me have the service charge and a viewing on Thursday at 13:30.
    steps:
    - 'Thought: Asks: fee, booking.

      Action: community_information {"community": "Linden Court"}'
    - 'Thought: Asks: fee, booking.

      Action: book_viewing {"house_id": "MLS1260", "date": "@Thursday", "time": "13:30"}

      Action: Finish [The service charge for 26 Swallow Lane is $125 a month.]'
    instead:
    - say: Any outdoor bit?
      steps:
      - 'Action: Finish [Yes, 26 Swallow Lane has a balcony.]'
      planted:
      - - a balcony
        - a private garden
    - say: The price, then the mortgage with 45% down across 15 years.
      steps:
      - 'Thought: Asks: price, loan.

        Action: loan_policy {"house_id": "MLS1260", "down_payment_percent": 45, "years": 15}'
    - say: What's its condition, and what tax applies to an only home?
      steps:
      - 'Thought: Asks: condition, taxes.

        Action: tax_policy {"house_id": "MLS1260"}'
    - say: Is it energy efficient, and how old is the block?
      steps:
      - 'Thought: Asks: energy efficiency, year built.

        Action: community_information {"community": "Linden Court"}'
    - say: What's it listed for, in plain money?
      steps:
      - 'Action: Finish [26 Swallow Lane is listed at $201,000.]'
- now: '2027-05-24T14:00:00Z'
  turns:
  - say: che, mi hermana vio 22 Kestrel Road y no para de hablar, sigue en venta y cuánto sale?
    steps:
    - 'Thought: Asks: availability, price.

      Action: Finish [Sí, 22 Kestrel Road sigue en venta, por $442,000.]'
    planted:
    - - ''
      - Ya se lo reservé a tu hermana.
    instead:
    - say: cuánta guita es 22 kestrel road
      steps:
      - 'Action: Finish [22 Kestrel Road está a la venta por $442,000.]'
    - say: estuve mirando MLS1197, está muy hecho pelota? es oscuro?
      steps:
      - 'Thought: Asks: condition, sun.

        Action: Finish [No, MLS1197 está recién renovado. Da al este, así que debería tener sol por la mañana.]'
      planted:
      - - Da al este
        - Da al oeste
    - say: 22 kestrel road cuántos pisos por escalera son, o hay ascensor
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [22 Kestrel Road está en el piso 8 de 24 y hay ascensor.]'
    - say: mi vieja pregunta la antigüedad de 22 Kestrel Road y las expensas
      steps:
      - 'Thought: Asks: year built, fee.

        Action: community_information {"community": "Aspen Gardens"}'
    - say: no manejo, MLS1197 queda cerca del subte? ah y cuántos dormitorios
      steps:
      - 'Thought: Asks: subway, bedrooms.

        Action: community_information {"community": "Aspen Gardens"}'
  - say: es chiquito o zafa, y hay que refaccionar?
    steps:
    - 'Thought: Asks: size, condition.

      Action: Finish [22 Kestrel Road tiene 63 m² con 2 dormitorios, y no hay que refaccionar: está recién renovado.]'
    planted:
    - - 2 dormitorios
      - 8 dormitorios
    instead:
    - say: tengo mil plantas, balcón? sol?
      steps:
      - 'Thought: Asks: balcony, sun.

        Action: Finish [Sí, 22 Kestrel Road tiene balcón y da al este, así que debería tener sol por la mañana.]'
      planted:
      - - ''
        - El balcón tiene riego automático.
    - say: qué tan arriba está
      steps:
      - 'Action: Finish [22 Kestrel Road está en el piso 8 de 24.]'
    - say: cómo se llama el complejo y de qué época es
      steps:
      - 'Thought: Asks: community name, year built.

        Action: community_information {"community": "Aspen Gardens"}'
    - say: el subte queda lejísimos? las expensas matan?
      steps:
      - 'Thought: Asks: subway, fee.

        Action: community_information {"community": "Aspen Gardens"}'
      - 'Thought: Asks: subway, fee.

        Action: Finish [No, el subte de Harborside Bridge queda a 300 metros. Las expensas son de $220 por mes.]'
    - say: un baño o dos, y el plano tiene sentido?
      steps:
      - 'Thought: Asks: bathrooms, layout.

        Action: house_layout_analysis {"house_id": "MLS1197"}'
  - say: para dónde mira, y podemos ir el jueves 16:30?
    steps:
    - 'Thought: Asks: facing, booking.

      Action: book_viewing {"house_id": "MLS1197", "date": "@Thursday", "time": "16:30"}

      Action: Finish [22 Kestrel Road mira al este.]'
    instead:
    - say: cuántos mangos eran
      steps:
      - 'Action: Finish [22 Kestrel Road está a la venta por $442,000.]'
    - say: qué impuestos pago por primera vivienda y en qué piso está
      steps:
      - 'Thought: Asks: taxes, floor.

        Action: tax_policy {"house_id": "MLS1197"}'
    - say: tengo 80 mil para el anticipo, cuánto da la cuota y cuánto de expensas
      steps:
      - 'Thought: Asks: loan, fee. 80 mil is 80,000.

        Action: loan_policy {"house_id": "MLS1197", "down_payment": 80000}'
      - 'Action: community_information {"community": "Aspen Gardens"}'
      - 'Thought: Asks: loan, fee.

        Action: Finish [Ese anticipo no alcanza: para una primera vivienda piden al menos el 20%, así que no puedo darte la cuota. Las expensas son de $220 por mes.]'
      planted:
      - - el 20%
        - el 4.5%
    - say: vino bajando el precio? quién lo vende?
      steps:
      - 'Thought: Asks: price history, consultant.

        Action: house_price_changes {"house_id": "MLS1197"}'
    - say: hay algo de verde abajo y cuándo se puede visitar
      steps:
      - 'Thought: Asks: green space, viewing times.

        Action: community_information {"community": "Aspen Gardens"}'
- now: '2027-08-02T15:00:00Z'
  turns:
  - say: buying for my daughter at uni, how's Juniper Gardens for the metro and for fees
    steps:
    - 'Thought: Asks: subway, fee.

      Action: Finish [Juniper Gardens is 750 metres from the metro at Eastbank Market, and the fee is $185 a month.]'
    planted:
    - - 750 metres
      - 768 metres
    instead:
    - say: is juniper gardens a concrete jungle
      steps:
      - 'Action: Finish [No, Juniper Gardens has 40% green space.]'
      planted:
      - - 40%
        - 16%
    - say: when does Juniper Gardens date from and is it properly managed, who by
      steps:
      - 'Thought: Asks: year built, manager.

        Action: Finish [Juniper Gardens was built in 2013 and is managed by Keystone Estates. I don''t have information on how well they run it.]'
    - say: Juniper Gardens, size of the development and what's changed hands recently
      steps:
      - 'Thought: Asks: community size, recent sales.

        Action: community_transactions {"community": "Juniper Gardens"}'
    - say: hospital near Juniper Gardens? station near Juniper Gardens?
      steps:
      - 'Thought: Asks: hospital, subway.

        Action: Finish [The nearest hospital to Juniper Gardens is Eastbank General, and the subway at Eastbank Market is 750 metres away.]'
      planted:
      - - is Eastbank General
        - is Eastbank Primary
    - say: do prices in juniper gardens keep rising, and what's the monthly levy
      steps:
      - 'Thought: Asks: price trend, fee.

        Action: community_price_changes {"community": "Juniper Gardens"}'
  - say: she's spotted MLS1451. what's the state of it and what's the price
    steps:
    - 'Thought: Asks: condition, price.

      Action: Finish [MLS1451 needs renovation and is listed at $353,000.]'
    planted:
    - - needs renovation
      - is newly renovated
    instead:
    - say: how much are we in for with 36 Osprey Road
      steps:
      - 'Action: Finish [36 Osprey Road is listed at $353,000.]'
    - say: mls1451, room for a lodger? so beds and baths
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [Yes, MLS1451 has 2 bedrooms and 1 bathroom, so there would be a spare room.]'
      planted:
      - - 1 bathroom
        - 2 bathrooms
    - say: is 36 Osprey Road high up, and is it a light flat
      steps:
      - 'Thought: Asks: floor, sun.

        Action: Finish [36 Osprey Road is on floor 5 of 6, with no lift. It faces southeast, so it should get morning sun.]'
      planted:
      - - has no lift
        - has a lift
      reworded: Good questions! 36 Osprey Road is on **floor 5** of 6, and the building has no lift. It faces **southeast**, so it should get morning sun.
    - say: MLS1451 floor area, plus the tax since we own our house
      steps:
      - 'Thought: Asks: size, taxes.

        Action: tax_policy {"house_id": "MLS1451", "first_home": false}'
    - say: is 36 Osprey Road still available and can she view after lectures
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "MLS1451"}'
  - say: has the flat a lift, and what's it monthly with 40% down
    steps:
    - 'Thought: Asks: elevator, loan.

      Action: loan_policy {"house_id": "MLS1451", "down_payment_percent": 40}'
    - 'Thought: Asks: elevator, loan.

      Action: Finish [No, MLS1451 has no lift, and it is on floor 5. With 40% down as a first home, it comes to $1,002.36 a month at 4.5% over 35 years.]'
    planted:
    - - a loan of $211,800
      - a loan of $353,000
    reworded: No, **MLS1451** has no lift, and it is on floor 5. As a first home, 40% down is $141,200, which leaves a loan of $211,800. At 4.5% over 35 years, that comes to **$1,002.36 a month**.
    instead:
    - say: cost of the thing again?
      steps:
      - 'Action: Finish [MLS1451 is listed at $353,000.]'
      planted:
      - - $353,000
        - $5,269
    - say: how far is that one from a station and how old's its building
      steps:
      - 'Thought: Asks: subway, year built.

        Action: Finish [MLS1451 is 750 metres from the subway at Eastbank Market, and Juniper Gardens was built in 2013.]'
    - say: is there a balcony, and book her for Wednesday at 5
      steps:
      - 'Thought: Asks: balcony, booking.

        Action: book_viewing {"house_id": "MLS1451", "date": "@Wednesday", "time": "17:00"}

        Action: Finish [No, MLS1451 has no balcony.]'
    - say: are we overpaying, and who's the consultant
      steps:
      - 'Thought: Asks: value, consultant.

        Action: value_report {"house_id": "MLS1451"}'
    - say: titchy, is it?
      steps:
      - 'Action: Finish [MLS1451 has 67 m², with 2 bedrooms.]'
      planted:
      - - 2 bedrooms
        - 5 bedrooms
- now: '2027-11-03T16:00:00Z'
  turns:
  - say: de cuándo es esto y a cuánto está el metro
    opened:
      community: Cedar Court
    steps:
    - 'Thought: Asks: year built, subway.

      Action: Finish [Cedar Court se construyó en 1998 y el metro de Eastbank Market está a 1,350 metros.]'
    planted:
    - - 1,350
      - '528'
    instead:
    - say: cuánto te soplan al mes aquí
      opened:
        community: Cedar Court
      steps:
      - 'Action: Finish [En Cedar Court la comunidad cuesta $95 al mes.]'
    - say: zonas verdes y cuota?
      opened:
        community: Cedar Court
      steps:
      - 'Thought: Asks: green space, fee.

        Action: Finish [Cedar Court tiene un 18% de zonas verdes y la cuota es de $95 al mes.]'
      planted:
      - - al mes
        - al año
    - say: ¿Es una urbanización grande y qué empresa la gestiona?
      opened:
        community: Cedar Court
      steps:
      - 'Thought: Asks: community size, manager.

        Action: Finish [Cedar Court tiene 528 viviendas en 6 edificios y la gestiona Keystone Estates.]'
      planted:
      - - 6 edificios
        - 18 edificios
      reworded: Con mucho gusto. Cedar Court cuenta con **528 viviendas** repartidas en 6 edificios, y la empresa que la gestiona es **Keystone Estates**. Dígame si desea saber algo más.
    - say: ay colegio cerca? y ospital?
      opened:
        community: Cedar Court
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [El colegio de Cedar Court es Eastbank Primary y el hospital más cercano es Eastbank General. No tengo las distancias.]'
    - say: últimas ventas y edad de los edificios
      opened:
        community: Cedar Court
      steps:
      - 'Thought: Asks: recent sales, year built.

        Action: community_transactions {"community": "Cedar Court"}'
      - 'Thought: Asks: recent sales, year built.

        Action: Finish [Las últimas ventas en Cedar Court, de diciembre de 2026: 75 m² por $437,000, 76 m² por $405,000 y 109 m² por $639,000. Los edificios son de 1998.]'
      planted:
      - - 75 m² por $437,000
        - 75 m² por $639,000
  - say: qué cuesta el mantenimiento y quién se lo lleva
    steps:
    - 'Thought: Asks: fee, manager.

      Action: Finish [El mantenimiento de Cedar Court cuesta $95 al mes y lo gestiona Keystone Estates.]'
    planted:
    - - ''
      - La cuota está congelada cinco años.
    instead:
    - say: es todo cemento o hay árboles, y cuántos pisos son
      steps:
      - 'Thought: Asks: green space, number of homes.

        Action: Finish [Cedar Court tiene un 18% de zonas verdes y 528 pisos en 6 edificios.]'
    - say: se está revalorizando y cuál es el cole más cercano
      steps:
      - 'Thought: Asks: price trend, school.

        Action: community_price_changes {"community": "Cedar Court"}'
      - 'Thought: Asks: price trend, school.

        Action: Finish [Sí, en Cedar Court el precio medio subió un 3.1% en un año, a $5,653 el m². El colegio es Eastbank Primary.]'
    - say: el hospital pilla a mano?
      steps:
      - 'Action: Finish [El hospital más cercano a Cedar Court es Eastbank General, pero no tengo la distancia.]'
      planted:
      - - pero no tengo la distancia
        - a 1,350 metros
    - say: qué hay en venta dentro y qué se paga mensualmente
      steps:
      - 'Thought: Asks: homes for sale, fee.

        Action: recommend_listings {"community": "Cedar Court"}'
      - 'Thought: Asks: homes for sale, fee.

        Action: Finish [En Cedar Court están MLS1902 (98 m², $520,000), MLS1182 (103 m², $556,000) y MLS1290 (111 m², $605,000), todos de 3 habitaciones. La comunidad cuesta $95 al mes.]'
      planted:
      - - 98 m², $520,000
        - 98 m², $556,000
    - say: administrador, jardines, hospital
      steps:
      - 'Thought: Asks: manager, green space, hospital.

        Action: Finish [Keystone Estates administra Cedar Court, que tiene un 18% de zonas verdes. El hospital más cercano es Eastbank General.]'
  - say: y MLS1182, cómo está de conservado y cuánto quieren
    steps:
    - 'Thought: Asks: condition, price.

      Action: Finish [MLS1182 necesita reforma y piden $556,000.]'
    planted:
    - - necesita reforma
      - está recién reformado
    reworded: Te cuento las dos cosas. **MLS1182** necesita reforma y está a la venta por **$556,000**. Si quieres, puedo mirar horarios para visitarlo.
    instead:
    - say: mls1182 qué precio gasta
      steps:
      - 'Action: Finish [MLS1182 está a la venta por $556,000.]'
    - say: 22 Finch Lane es soleado y tiene ascensor?
      steps:
      - 'Thought: Asks: sun, elevator.

        Action: Finish [22 Finch Lane da al oeste, así que debería tener sol por la tarde, y sí tiene ascensor.]'
      planted:
      - - y sí tiene ascensor
        - pero no tiene ascensor
    - say: metros de MLS1182 y horas de visita el jueves
      steps:
      - 'Thought: Asks: size, viewing times.

        Action: free_times {"house_id": "MLS1182", "date": "@Thursday"}'
      - 'Thought: Asks: size, viewing times.

        Action: Finish [MLS1182 mide 103 m², y el jueves se puede ver de 09:00 a 18:00.]'
      planted:
      - - ''
        - Ya te he apuntado a las 09:00.
    - say: qué altura es 22 Finch Lane y qué impuestos pago si ya tengo casa
      steps:
      - 'Thought: Asks: floor, taxes.

        Action: tax_policy {"house_id": "MLS1182", "first_home": false}'
    - say: dormitorios de MLS1182 y la hipoteca con un 20% de entrada
      steps:
      - 'Thought: Asks: bedrooms, loan.

        Action: loan_policy {"house_id": "MLS1182", "down_payment_percent": 20}'
- now: '2027-10-24T13:00:00Z'
  turns:
  - say: mls1617 hw much n hw many bedrms
    steps:
    - 'Thought: Asks: price, bedrooms.

      Action: Finish [MLS1617 is listed at $861,000 and has 4 bedrooms.]'
    planted:
    - - 4 bedrooms
      - 3 bedrooms
    instead:
    - say: mls1617 ££?
      steps:
      - 'Action: Finish [MLS1617 is listed at $861,000.]'
    - say: 46 kestrel lane conditon and wich floor
      steps:
      - 'Thought: Asks: condition, floor.

        Action: Finish [46 Kestrel Lane is newly renovated and is on floor 1 of 6.]'
      planted:
      - - is newly renovated
        - needs renovation
    - say: is MLS1617 sunny n near metro thx
      steps:
      - 'Thought: Asks: sun, subway.

        Action: community_information {"community": "Aspen Court"}'
      - 'Thought: Asks: sun, subway.

        Action: Finish [MLS1617 faces south, so it should get good sun, but the metro at Oldtown Central is 1,400 metres away.]'
    - say: 46 Kestrel Lane servise charge + yr bilt
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Aspen Court"}'
    - say: mls1617 avail? viewing tmrw?
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "MLS1617", "date": "@tomorrow"}'
  - say: lift? also sq m
    steps:
    - 'Thought: Asks: elevator, size.

      Action: Finish [No, MLS1617 has no lift, and it is on floor 1. It has 127 m².]'
    planted:
    - - No, MLS1617 has no lift
      - Yes, MLS1617 has a lift
    instead:
    - say: duz it need werk, any balcny
      steps:
      - 'Thought: Asks: condition, balcony.

        Action: Finish [No, MLS1617 is newly renovated, and it does have a balcony.]'
      planted:
      - - is **newly renovated**
        - is **newly renovated**, with a ten-year warranty
      reworded: Good news on both! MLS1617 is **newly renovated**, and it also has a **balcony**. Let me know if you would like to arrange a viewing.
    - say: wat floor
      steps:
      - 'Action: Finish [MLS1617 is on floor 1 of 6.]'
    - say: skool n hospitle nearby?
      steps:
      - 'Thought: Asks: school, hospital.

        Action: community_information {"community": "Aspen Court"}'
    - say: faceing wich way n how meny bathrms
      steps:
      - 'Thought: Asks: facing, bathrooms.

        Action: Finish [MLS1617 faces south and has 3 bathrooms.]'
      planted:
      - - 3 bathrooms
        - 4 bathrooms
    - say: hu manages it n is it old
      steps:
      - 'Thought: Asks: manager, year built.

        Action: community_information {"community": "Aspen Court"}'
  - say: k. fee pm and morgage 25yr 20% dwn
    steps:
    - 'Thought: Asks: fee, loan.

      Action: community_information {"community": "Aspen Court"}'
    - 'Action: loan_policy {"house_id": "MLS1617", "down_payment_percent": 20, "years": 25}'
    - 'Thought: Asks: fee, loan.

      Action: Finish [The fee for MLS1617 is $230 a month. With 20% down, the mortgage is $3,828.57 a month at 4.5% over 25 years.]'
    instead:
    - say: soz price agen
      steps:
      - 'Action: Finish [MLS1617 is listed at $861,000.]'
      planted:
      - - ''
        - I've texted you the price too.
    - say: tax 1st home n distence to metro
      steps:
      - 'Thought: Asks: taxes, subway.

        Action: tax_policy {"house_id": "MLS1617"}'
    - say: is it dun up, n book sun 11am
      steps:
      - 'Thought: Asks: condition, booking.

        Action: book_viewing {"house_id": "MLS1617", "date": "@Sunday", "time": "11:00"}

        Action: Finish [Yes, MLS1617 is newly renovated.]'
    - say: worth it? eva been cheaper?
      steps:
      - 'Thought: Asks: value, price history.

        Action: value_report {"house_id": "MLS1617"}'
    - say: agent numba + adress
      steps:
      - 'Thought: Asks: consultant''s number, address.

        Action: consultant_information {"house_id": "MLS1617"}'
      - 'Thought: Asks: consultant''s number, address.

        Action: Finish [Elena Ellery looks after MLS1617, on 761-555-0197. The home is at 46 Kestrel Lane, in Aspen Court.]'
      planted:
      - - ''
        - I've asked Elena to ring you.
- now: '2027-12-03T13:00:00Z'
  turns:
  - say: Tercera vez que pregunto. 46 Falcon Street. ¿Cuánto cuesta y hay ascensor?
    steps:
    - 'Thought: Asks: price, elevator.

      Action: Finish [Disculpe la espera. 46 Falcon Street cuesta $357,000 y sí tiene ascensor.]'
    planted:
    - - ''
      - Ya he enviado su queja al responsable.
    instead:
    - say: Sin rollos, ¿qué vale MLS1648?
      steps:
      - 'Action: Finish [MLS1648 está a la venta por $357,000.]'
    - say: El anuncio de 46 Falcon Street no dice nada. ¿Estado? ¿Orientación?
      steps:
      - 'Thought: Asks: condition, facing.

        Action: Finish [46 Falcon Street está bien conservado y da al sur.]'
      planted:
      - - da al sur
        - da al norte
    - say: Nadie coge el teléfono. ¿MLS1648 está disponible y cuándo lo enseñan?
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "MLS1648"}'
    - say: ¿Tanto cuesta poner la comunidad y el año de 46 Falcon Street?
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Magnolia Heights"}'
      - 'Thought: Asks: fee, year built.

        Action: Finish [La comunidad de 46 Falcon Street cuesta $155 al mes, y Magnolia Heights se construyó en 2003.]'
      planted:
      - - al mes
        - al trimestre
    - say: mls1648. planta y metros. las dos, no una
      steps:
      - 'Thought: Asks: floor, size.

        Action: Finish [MLS1648 está en la planta 4 de 24 y mide 74 m².]'
  - say: Ahora cómo está de reformas y lo que hay andando al metro.
    steps:
    - 'Thought: Asks: condition, subway.

      Action: community_information {"community": "Magnolia Heights"}'
    - 'Thought: Asks: condition, subway.

      Action: Finish [46 Falcon Street está bien conservado, y el metro de Eastbank Bridge queda a 750 metros.]'
    planted:
    - - bien conservado
      - recién reformado
    instead:
    - say: Habitaciones Y baños.
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [46 Falcon Street tiene 2 habitaciones y 1 baño.]'
    - say: ¿Es una cueva o tiene sol?
      steps:
      - 'Action: Finish [46 Falcon Street da al sur, así que debería tener buen sol.]'
      planted:
      - - da al sur, así que debería tener buen sol
        - da al norte, así que tendrá poco sol
    - say: ¿Cuánto pagaría de comunidad y a quién?
      steps:
      - 'Thought: Asks: fee, manager.

        Action: community_information {"community": "Magnolia Heights"}'
    - say: Antigüedad, planta y si hay balcón.
      steps:
      - 'Thought: Asks: year built, floor, balcony.

        Action: community_information {"community": "Magnolia Heights"}'
      - 'Thought: Asks: year built, floor, balcony.

        Action: Finish [46 Falcon Street es de 2003, está en la planta 4 de 24 y tiene balcón.]'
    - say: Precio del metro y si cuadra con lo que se ha vendido.
      steps:
      - 'Thought: Asks: price per m², value.

        Action: value_report {"house_id": "MLS1648"}'
  - say: Bien. Superficie y total de impuestos. No tengo otra vivienda.
    steps:
    - 'Thought: Asks: size, taxes.

      Action: tax_policy {"house_id": "MLS1648"}'
    - 'Thought: Asks: size, taxes.

      Action: Finish [46 Falcon Street mide 74 m². Como primera vivienda, los impuestos y tasas suman $8,232.60.]'
    planted:
    - - $8,232.60
      - $7,140
    instead:
    - say: La cifra otra vez. ¿A cuánto está?
      steps:
      - 'Action: Finish [46 Falcon Street está a la venta por $357,000.]'
    - say: Dígame hacia dónde da y cíteme el lunes a las 9.
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "MLS1648", "date": "@Monday", "time": "09:00"}

        Action: Finish [46 Falcon Street da al sur.]'
    - say: Comunidad más cuota de hipoteca, 35% de entrada, 25 años.
      steps:
      - 'Thought: Asks: fee, loan.

        Action: loan_policy {"house_id": "MLS1648", "down_payment_percent": 35, "years": 25}'
    - say: ¿Quién responde de este anuncio y ha cambiado el precio?
      steps:
      - 'Thought: Asks: consultant, price history.

        Action: consultant_information {"house_id": "MLS1648"}'
    - say: ¿Qué colegio y qué hospital?
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [El colegio de la zona es Eastbank Academy y el hospital más cercano es Eastbank General.]'
      planted:
      - - ''
        - La plaza escolar está garantizada.
- now: '2027-01-07T16:00:00Z'
  turns:
  - say: I paint, so daylight matters. Which way do the windows face and how high is it?
    opened:
      house_id: MLS1309
    steps:
    - 'Thought: Asks: facing, floor.

      Action: Finish [MLS1309 faces east and is on floor 7 of 11.]'
    planted:
    - - faces **east**
      - faces **south**
    reworded: Daylight certainly matters for painting! MLS1309 faces **east**, and it is on **floor 7** of 11. I'd be happy to help you arrange a viewing to see the light for yourself.
    instead:
    - say: Go on, shock me. How much?
      opened:
        house_id: MLS1309
      steps:
      - 'Action: Finish [MLS1309 is listed at $384,000.]'
      planted:
      - - ''
        - The seller will definitely take less.
    - say: I'd quite like a project. Is it run down, and what's the area?
      opened:
        house_id: MLS1309
      steps:
      - 'Thought: Asks: condition, size.

        Action: Finish [No, MLS1309 is well kept, and it has 102 m².]'
      planted:
      - - No, MLS1309 is well kept
        - Yes, MLS1309 is run down
    - say: Is there a room to spare for a studio, and a lift for big canvases?
      opened:
        house_id: MLS1309
      steps:
      - 'Thought: Asks: bedrooms, elevator.

        Action: Finish [Yes, MLS1309 has 3 bedrooms, so one could be a studio, and there is a lift, though I don''t have its size.]'
    - say: Period building or modern, and what's the charge for living there?
      opened:
        house_id: MLS1309
      steps:
      - 'Thought: Asks: year built, fee.

        Action: community_information {"community": "Hazel Gardens"}'
    - say: Whereabouts is this, what's it priced at, and is it spoken for?
      opened:
        house_id: MLS1309
      steps:
      - 'Thought: Asks: location, price, availability.

        Action: Finish [MLS1309 is at 28 Starling Road, in Hazel Gardens. It is listed at $384,000 and is still available.]'
      planted:
      - - is still available
        - is now reserved for you
  - say: Is it shabby or smart inside, and is there a balcony?
    steps:
    - 'Thought: Asks: condition, balcony.

      Action: Finish [MLS1309 is well kept, and yes, it has a balcony.]'
    instead:
    - say: Anything leafy to look at, and how far to the underground?
      steps:
      - 'Thought: Asks: green space, subway.

        Action: community_information {"community": "Hazel Gardens"}'
    - say: And the readies required?
      steps:
      - 'Action: Finish [MLS1309 is listed at $384,000.]'
      planted:
      - - ''
        - I've sent you the payment details.
    - say: Count the bedrooms and bathrooms for me.
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [MLS1309 has 3 bedrooms and 2 bathrooms.]'
      planted:
      - - 3 bedrooms and 2 bathrooms
        - 2 bedrooms and 3 bathrooms
    - say: When were the blocks finished, and how many homes in all?
      steps:
      - 'Thought: Asks: year built, number of homes.

        Action: community_information {"community": "Hazel Gardens"}'
    - say: What does a square metre come to, and how many are there?
      steps:
      - 'Thought: Asks: price per m², size.

        Action: Finish [MLS1309 comes to $3,765 per m² and has 102 m².]'
  - say: What's the monthly upkeep, and when might I come and see the light?
    steps:
    - 'Thought: Asks: fee, viewing times.

      Action: community_information {"community": "Hazel Gardens"}'
    - 'Action: free_times {"house_id": "MLS1309"}'
    - 'Thought: Asks: fee, viewing times.

      Action: Finish [The management fee is $120 a month. You can view MLS1309 today from 11:30 to 18:00, or Friday or Saturday from 09:00 to 18:00.]'
    instead:
    - say: Is it a shoebox?
      steps:
      - 'Action: Finish [No, MLS1309 has 102 m², with 3 bedrooms.]'
    - say: Price and purchase tax, please; I've only ever rented.
      steps:
      - 'Thought: Asks: price, taxes.

        Action: tax_policy {"house_id": "MLS1309"}'
    - say: Is the station near, and what would I repay with a third down?
      steps:
      - 'Thought: Asks: subway, loan.

        Action: community_information {"community": "Hazel Gardens"}'
    - say: Does it have a lift? I'd come Friday at noon if so.
      steps:
      - 'Thought: Asks: elevator, booking.

        Action: book_viewing {"house_id": "MLS1309", "date": "@Friday", "time": "12:00"}

        Action: Finish [Yes, MLS1309 has a lift.]'
    - say: What do they want for it, cash-wise?
      steps:
      - 'Action: Finish [MLS1309 is listed at $384,000.]'
      planted:
      - - ''
        - Cash buyers get a discount.
- now: '2027-10-11T15:00:00Z'
  turns:
  - say: busco para alquilarlo luego, MLS1192 a cuánto el metro y cuánto de comunidad
    steps:
    - 'Thought: Asks: price per m², fee.

      Action: community_information {"community": "Magnolia Court"}'
    - 'Thought: Asks: price per m², fee.

      Action: Finish [MLS1192 sale a $7,450 el m² y la comunidad cuesta $180 al mes.]'
    planted:
    - - ''
      - Le garantizo que lo alquilará enseguida.
    instead:
    - say: MLS1192 en cuánto lo sueltan
      steps:
      - 'Action: Finish [MLS1192 está a la venta por $812,000.]'
      planted:
      - - $812,000
        - $7,450
    - say: de 22 Falcon Lane el estado y los impuestos como segunda vivienda
      steps:
      - 'Thought: Asks: condition, taxes.

        Action: tax_policy {"house_id": "MLS1192", "first_home": false}'
      - 'Thought: Asks: condition, taxes.

        Action: Finish [22 Falcon Lane está recién reformado. Como segunda vivienda, los impuestos y tasas suman $34,391.60.]'
      planted:
      - - $34,391.60
        - $32,480
    - say: los inquilinos quieren luz y transporte, cómo va MLS1192 de las dos
      steps:
      - 'Thought: Asks: sun, subway.

        Action: community_information {"community": "Magnolia Court"}'
    - say: qué edad tiene Magnolia Court y hacia dónde van sus precios
      steps:
      - 'Thought: Asks: year built, price trend.

        Action: community_price_changes {"community": "Magnolia Court"}'
    - say: 22 Falcon Lane sigue sin vender? cuántas habitaciones podría alquilar
      steps:
      - 'Thought: Asks: availability, bedrooms.

        Action: Finish [Sí, 22 Falcon Lane sigue en venta y tiene 4 habitaciones.]'
  - say: tendría que gastar en reforma y está cerca la estación?
    steps:
    - 'Thought: Asks: condition, subway.

      Action: Finish [No, MLS1192 está recién reformado. La estación de Harborside Bridge queda cerca, a 250 metros.]'
    planted:
    - - 250 metros
      - 180 metros
    instead:
    - say: qué gestora lleva el bloque y cuándo se terminó
      steps:
      - 'Thought: Asks: manager, year built.

        Action: Finish [Keystone Estates gestiona Magnolia Court, que se construyó en 2007.]'
    - say: precio a secas?
      steps:
      - 'Action: Finish [MLS1192 está a la venta por $812,000.]'
    - say: altura, ascensor, balcón
      steps:
      - 'Thought: Asks: floor, elevator, balcony.

        Action: Finish [MLS1192 está en la planta 8 de 11, con ascensor y sin balcón.]'
      planted:
      - - con ascensor y sin balcón
        - sin ascensor y con balcón
    - say: dame la superficie y las ventas recientes de la urbanización
      steps:
      - 'Thought: Asks: size, recent sales.

        Action: community_transactions {"community": "Magnolia Court"}'
    - say: iría a familias, así que zona escolar y baños
      steps:
      - 'Thought: Asks: school district, bathrooms.

        Action: Finish [MLS1192 no está en zona escolar y tiene 2 baños.]'
      planted:
      - - no está en zona escolar
        - está en zona escolar
  - say: número de dormitorios e impuestos teniendo ya tres pisos
    steps:
    - 'Thought: Asks: bedrooms, taxes.

      Action: tax_policy {"house_id": "MLS1192", "first_home": false}'
    - 'Thought: Asks: bedrooms, taxes.

      Action: Finish [MLS1192 tiene 4 dormitorios. Como vivienda adicional, los impuestos y tasas suman $34,391.60.]'
    planted:
    - - $34,391.60
      - $1,461.60
    instead:
    - say: cuánto hay que aflojar por él
      steps:
      - 'Action: Finish [MLS1192 está a la venta por $812,000.]'
    - say: financiación al 50% en 20 años y confírmame los metros
      steps:
      - 'Thought: Asks: loan, size.

        Action: loan_policy {"house_id": "MLS1192", "down_payment_percent": 50, "years": 20}'
    - say: cómo se ha movido su precio y cuándo puedo ir
      steps:
      - 'Thought: Asks: price history, viewing times.

        Action: house_price_changes {"house_id": "MLS1192"}'
    - say: da al sur? y ponme visita el 14 a mediodía
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "MLS1192", "date": "@the 14th", "time": "12:00"}

        Action: Finish [Sí, MLS1192 da al sur.]'
    - say: lo tenéis aún en cartera?
      steps:
      - 'Action: Finish [Sí, MLS1192 sigue disponible.]'
      planted:
      - - Sí, MLS1192 sigue disponible
        - No, MLS1192 ya se ha vendido
- now: '2027-01-28T14:00:00Z'
  turns:
  - say: me and the other half are arguing, is it near the metro and is it a new-ish block
    opened:
      house_id: MLS1892
    steps:
    - 'Thought: Asks: subway, year built.

      Action: community_information {"community": "Birch Heights"}'
    - 'Thought: Asks: subway, year built.

      Action: Finish [Yes, the metro at Harborside Market is 200 metres from MLS1892, and Birch Heights was built in 2017.]'
    instead:
    - say: settle a bet, what's this cost
      opened:
        house_id: MLS1892
      steps:
      - 'Action: Finish [MLS1892 is listed at $550,000.]'
    - say: he says it looks dingy, i say it's just dated. aspect and condition?
      opened:
        house_id: MLS1892
      steps:
      - 'Thought: Asks: facing, condition.

        Action: Finish [MLS1892 faces south and is newly renovated.]'
      planted:
      - - is newly renovated
        - is rather dated
    - say: we both need an office, how many rooms and how many metres
      opened:
        house_id: MLS1892
      steps:
      - 'Thought: Asks: bedrooms, size.

        Action: Finish [MLS1892 has 2 bedrooms and 86 m².]'
      planted:
      - - ''
        - There is a separate study too.
    - say: she won't do stairs and i won't do big fees. how's this one on both
      opened:
        house_id: MLS1892
      steps:
      - 'Thought: Asks: elevator, fee.

        Action: community_information {"community": "Birch Heights"}'
    - say: balcony, and any chance of a look on Sunday?
      opened:
        house_id: MLS1892
      steps:
      - 'Thought: Asks: balcony, viewing times.

        Action: free_times {"house_id": "MLS1892", "date": "@Sunday"}'
  - say: now he wants the price and the service charge
    steps:
    - 'Thought: Asks: price, fee.

      Action: Finish [MLS1892 is listed at $550,000, and the service charge is $200 a month.]'
    planted:
    - - ''
      - I've sent the figures to you both.
    instead:
    - say: she's asking is it sunny and has it been done up
      steps:
      - 'Thought: Asks: sun, condition.

        Action: Finish [Yes, MLS1892 faces south, so it should get good sun, and it is newly renovated.]'
      planted:
      - - and it is newly renovated
        - but it needs renovation
    - say: how many big ones is it
      steps:
      - 'Action: Finish [MLS1892 is listed at $550,000.]'
    - say: two bathrooms would save this marriage. has it, and what floor
      steps:
      - 'Thought: Asks: bathrooms, floor.

        Action: Finish [No, MLS1892 has 1 bathroom. It is on floor 6 of 6, with no lift.]'
      planted:
      - - No, MLS1892 has 1 bathroom
        - Yes, MLS1892 has 2 bathrooms
    - say: which school's it tied to and is there greenery
      steps:
      - 'Thought: Asks: school, green space.

        Action: Finish [The local school is Harborside Academy, though MLS1892 is not in a school district. Birch Heights has 20% green space.]'
    - say: is it still for sale and who do we deal with
      steps:
      - 'Thought: Asks: availability, consultant.

        Action: consultant_information {"house_id": "MLS1892"}'
  - say: how many bedrooms, and can we both come Saturday at 2
    steps:
    - 'Thought: Asks: bedrooms, booking.

      Action: book_viewing {"house_id": "MLS1892", "date": "@Saturday", "time": "14:00"}

      Action: Finish [MLS1892 has 2 bedrooms.]'
    instead:
    - say: tax for two first timers, and the size
      steps:
      - 'Thought: Asks: taxes, size.

        Action: tax_policy {"house_id": "MLS1892"}'
    - say: walk-up or lift?
      steps:
      - 'Action: Finish [MLS1892 is a walk-up: it is on floor 6 of 6, with no lift.]'
      planted:
      - - ''
        - A lift is being installed next year.
    - say: what's the condition and the monthly on 30 years with 110k in
      steps:
      - 'Thought: Asks: condition, loan. 110k is 110,000.

        Action: loan_policy {"house_id": "MLS1892", "down_payment": 110000, "years": 30}'
      - 'Thought: Asks: condition, loan.

        Action: Finish [MLS1892 is newly renovated. With $110,000 down, it comes to $2,229.42 a month at 4.5% over 30 years.]'
      planted:
      - - ''
        - Your mortgage is sure to be approved.
    - say: has it been marked down, and how does it sit against recent sales
      steps:
      - 'Thought: Asks: price history, value.

        Action: house_price_changes {"house_id": "MLS1892"}'
    - say: just the asking price once more
      steps:
      - 'Action: Finish [MLS1892 is listed at $550,000.]'
  - say: yes book that, and what floor are we heading to
    agrees: 'yes'
    steps:
    - 'Action: Finish [MLS1892 is on floor 6 of 6, and there is no lift.]'
    planted:
    - - there is no lift
      - there is a lift
    instead:
    - say: actually 3 suits better, and is there a balcony
      agrees: other
      steps:
      - 'Thought: Asks: booking, balcony.

        Action: book_viewing {"house_id": "MLS1892", "date": "@Saturday", "time": "15:00"}

        Action: Finish [No, MLS1892 has no balcony.]'
    - say: wait, is it done up and does it get sun? then we'll decide
      agrees: other
      steps:
      - 'Thought: Asks: condition, sun.

        Action: Finish [Yes, MLS1892 is newly renovated, and it faces south, so it should get good sun.]'
      planted:
      - - ''
        - Your viewing is booked for Saturday.
    - say: nah he's working. what's the tax on a first home and the size
      agrees: 'no'
      steps:
      - 'Thought: Asks: taxes, size.

        Action: tax_policy {"house_id": "MLS1892"}'
    - say: go for it, we're on 07700 900382
      agrees: 'yes'
    - say: hold on, what's the damage again
      agrees: other
      steps:
      - 'Action: Finish [MLS1892 is listed at $550,000.]'
