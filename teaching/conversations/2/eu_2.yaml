pack: real_estate
world: 752141
conversations:
- now: '2027-10-21T14:00:00Z'
  turns:
  - say: Moin, wir kriegen Zwillinge und brauchen drei Schlafzimmer mit Aufzug, bis 540.000
    steps:
    - 'Action: recommend_listings {"budget": 540000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Moin, herzlichen Glückwunsch! Drei Schlafzimmer und Aufzug haben MLS3777 in Sage Gardens (112 m², $405,000), MLS4016 in Summit Court (95 m², $418,000) und MLS3032 in Summit Heights (115 m², $439,000).]'
    planted:
    - - $418,000
      - $122,000
    instead:
    - say: was ist eure günstigste Familienwohnung und wo liegt die
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": ">=", "value": 2}], "sort_by": "price"}'
  - say: In welchem Stock ist die zweite? Hat sie einen Balkon?
    steps:
    - 'Thought: Asks: floor, balcony.

      Action: house_information {"house_id": "MLS4016"}'
    - 'Thought: Asks: floor, balcony.

      Action: Finish [MLS4016 liegt in Etage 22 von 24 und hat einen Balkon.]'
    planted:
    - - Etage 22 von 24
      - Etage 24, ganz oben,
    instead:
    - say: welche davon ist am größten
      steps:
      - 'Action: Finish [Am größten ist MLS3032 mit 115 m².]'
      planted:
      - - MLS3032
        - MLS3777
    - say: geht das auch näher an der U-Bahn
      steps:
      - 'Action: recommend_listings {"budget": 540000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: bitte nur renovierte, für Baustelle haben wir keinen Nerv
      steps:
      - 'Action: recommend_listings {"budget": 540000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "renovation", "value": "newly renovated"}]}'
      - 'Action: Finish [Frisch renoviert und mit Aufzug sind MLS4016 in Summit Court (95 m², $418,000), MLS3184 in Granite Court (117 m², $435,000) und MLS3500 in Summit Heights (116 m², $445,000).]'
  - say: taugt der Grundriss was
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS4016"}'
    - 'Action: Finish [Ja, MLS4016 hat gutes Tageslicht, 2 Bäder und einen Balkon. Mit 95 m² ist sie aber etwas knapper als die üblichen 101 m² bei 3 Schlafzimmern.]'
    planted:
    - - knapper
      - geräumiger
    instead:
    - say: welche Schule gehört dazu
      steps:
      - 'Action: community_information {"community": "Summit Court"}'
    - say: darf der Kinderwagen im Hausflur stehen
      steps:
      - 'Action: Unknown [Ob bei MLS4016 ein Kinderwagen im Hausflur stehen darf, weiß ich leider nicht. Das kann Ihnen die Hausverwaltung sagen.]'
  - say: dann würden wir die gern Samstag um halb elf ansehen
    steps:
    - 'Action: book_viewing {"house_id": "MLS4016", "date": "@Saturday", "time": "10:30"}'
    instead:
    - say: wie viel teurer ist sie als die erste
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS4016", "MLS3777"]}'
      - 'Action: Finish [MLS4016 ist $13,000 teurer: $418,000 gegenüber $405,000 für MLS3777.]'
      planted:
      - - $13,000 teurer
        - $784 teurer
    - say: wann wären denn Termine frei
      steps:
      - 'Action: free_times {"house_id": "MLS4016"}'
  - say: ja passt, bitte eintragen
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ach Mist, da ist Geburtsvorbereitung. 14 Uhr?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS4016", "date": "@Saturday", "time": "14:00"}'
    - say: ich frag erst meinen Mann
      agrees: other
      steps:
      - 'Action: Finish [Gern, noch ist nichts gebucht. Sagen Sie einfach Bescheid, wenn Sie gesprochen haben.]'
      planted:
      - - noch ist nichts gebucht
        - ich halte den Termin so lange frei
    - say: kostet das was? müssen wir was mitbringen?
      agrees: other
      steps:
      - 'Thought: Asks: viewing cost, what to bring.

        Action: search-documents {"query": "viewings cost and what to bring"}'
  - say: wer zeigt uns die Wohnung
    steps:
    - 'Action: consultant_information {"house_id": "MLS4016"}'
    - 'Action: Finish [Für MLS4016 ist Wei Dunmere zuständig, erreichbar unter 227-555-0171.]'
    planted:
    - - ''
      - Wei holt Sie auch zu Hause ab.
    instead:
    - say: Wiebke Tammen, 07700 900264
      steps:
      - 'Action: save_lead {"name": "Wiebke Tammen", "phone": "07700 900264", "house_id": "MLS4016"}'
      - 'Action: Finish [Danke, Wiebke Tammen, ich habe Ihren Namen und die 07700 900264 notiert.]'
- now: '2027-02-07T15:00:00Z'
  turns:
  - say: noch zu haben?
    opened:
      house_id: MLS3642
    steps:
    - 'Action: Finish [Ja, MLS3642 ist noch zu haben, für $342,000.]'
    planted:
    - - ''
      - Ich habe sie für Sie reserviert.
    instead:
    - say: wieviel qm und welche himmelsrichtung
      opened:
        house_id: MLS3642
      steps:
      - 'Thought: Asks: area, facing.

        Action: Finish [MLS3642 hat 69 m² und ist nach Südosten ausgerichtet.]'
      planted:
      - - Südosten
        - Nordwesten
    - say: das ist doch die mit 4 schlafzimmern für 300k oder
      opened:
        house_id: MLS3642
      steps:
      - 'Action: Finish [Nein, MLS3642 hat 2 Schlafzimmer und kostet $342,000.]'
      planted:
      - - Nein, MLS3642 hat 2 Schlafzimmer
        - Ja, MLS3642 hat 4 Schlafzimmer
  - say: is der preis realistisch
    steps:
    - 'Action: value_report {"house_id": "MLS3642"}'
    - 'Action: Finish [Ja, eher am oberen Rand: Nach 8 Vergleichsverkäufen ist MLS3642 etwa $332,000 wert (Spanne $325,000 bis $343,000), der Preis von $342,000 liegt 3% darüber.]'
    planted:
    - - 3% darüber
      - 3% darunter
    instead:
    - say: wurde schon mal reduziert? um wieviel?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS3642"}'
    - say: was sagt der energieausweis
      steps:
      - 'Action: Unknown [Zum Energieausweis von MLS3642 habe ich leider keine Angaben.]'
  - say: rate bei 90k eigenkapital, 25 jahre
    steps:
    - 'Thought: 90k is 90,000.

      Action: loan_policy {"house_id": "MLS3642", "down_payment": 90000, "years": 25}'
    - 'Action: Finish [Mit $90,000 Eigenkapital liegt die Rate für MLS3642 bei $1,400.70 im Monat, bei 4.5% über 25 Jahre.]'
    planted:
    - - 4.5%
      - 26.3%
    instead:
    - say: was ging in der anlage zuletzt weg
      steps:
      - 'Action: community_transactions {"community": "Amber Heights"}'
    - say: wie hoch is das hausgeld
      steps:
      - 'Action: community_information {"community": "Amber Heights"}'
  - say: und auf 30? wieviel zinsen zahl ich dann insgesamt
    steps:
    - 'Thought: Asks: 30-year payment, total interest.

      Action: loan_policy {"house_id": "MLS3642", "down_payment": 90000, "years": 30}'
    - 'Thought: Asks: 30-year payment, total interest.

      Action: Finish [Auf 30 Jahre sind es $1,276.85 im Monat, bei 4.5%. Die Zinssumme insgesamt liegt mir nicht vor.]'
    planted:
    - - Die Zinssumme insgesamt liegt mir nicht vor
      - Insgesamt fallen $252,000 Zinsen an
    instead:
    - say: was kommt an steuern drauf, erstkauf
      steps:
      - 'Action: tax_policy {"house_id": "MLS3642"}'
    - say: mit welchem zinssatz rechnest du
      steps:
      - 'Action: Finish [Ich rechne mit 4.5% Zinsen.]'
      planted:
      - - ''
        - Der Satz ist für Sie schon fest reserviert.
  - say: puh. gibts was ähnliches für 50k weniger
    steps:
    - 'Thought: 50k below 342,000 is 292,000.

      Action: recommend_listings {"budget": 292000, "bedrooms": 2}'
    - 'Action: Finish [Ja, mit 2 Schlafzimmern gibt es MLS3256 in Granite Court (66 m², $240,000), MLS3998 in Meadow Heights (72 m², $290,000) und MLS3508 in Granite Court (66 m², $242,000).]'
    planted:
    - - 72 m², $290,000
      - 72 m², $240,000
    instead:
    - say: ich biete 280k, gib das bitte weiter
      steps:
      - 'Thought: 280k is 280,000.

        Action: save_lead {"house_id": "MLS3642", "offer": 280000}'
    - say: ok danke reicht erstmal
      steps:
      - 'Action: Finish [Gern! Melden Sie sich einfach, wenn noch etwas ist.]'
      planted:
      - - ''
        - Die Berechnung habe ich Ihnen per Mail geschickt.
- now: '2027-07-09T13:00:00Z'
  turns:
  - say: Suche ab sofort eine Mietwohnung, ein Schlafzimmer, höchstens 1400 im Monat
    steps:
    - 'Action: recommend_listings {"budget": 1400, "bedrooms": 1, "to_let": true}'
    - 'Action: Finish [Zur Miete mit einem Schlafzimmer gibt es R125 in Thistle Heights (53 m², $890 im Monat), R113 in Thistle Gardens (46 m², $900) und R102 in Meadow Court (44 m², $870). Den Einzugstermin sehe ich hier nicht.]'
    planted:
    - - Den Einzugstermin sehe ich hier nicht
      - Sie können garantiert morgen einziehen
    instead:
    - say: habt ihr was Möbliertes zur Miete in Fairview?
      steps:
      - 'Action: recommend_listings {"district": "Fairview", "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
  - say: Mein Dackel zieht mit ein. Wo ist das erlaubt?
    steps:
    - 'Action: recommend_listings {"budget": 1400, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [Mit einem Schlafzimmer bis $1,400 im Monat habe ich leider keine Wohnung, die Haustiere erlaubt. Kämen auch zwei Schlafzimmer oder ein höheres Budget infrage?]'
    planted:
    - - habe ich leider keine Wohnung, die Haustiere erlaubt
      - erlaubt nur R125 Haustiere
    instead:
    - say: Ist bei der letzten ein Stellplatz dabei?
      steps:
      - 'Action: house_information {"house_id": "R102"}'
    - say: Ist das warm oder kalt?
      steps:
      - 'Action: search-documents {"query": "rent includes heating and utilities"}'
      - 'Action: Unknown [Ob Heizung und Nebenkosten in diesen Mieten enthalten sind, geht aus meinen Angaben leider nicht hervor.]'
  - say: Wie lang ist da die Mindestlaufzeit, und sind Möbel drin?
    steps:
    - 'Action: Finish [Welche meinen Sie: R125, R113 oder R102? Haustiere sind leider in keiner davon erlaubt.]'
    planted:
    - - leider in keiner davon
      - in allen dreien
    instead:
    - say: Wie groß ist die?
      steps:
      - 'Action: Finish [R125 hat 53 m², R113 46 m² und R102 44 m². Haustiere sind aber in keiner davon erlaubt.]'
    - say: Gibt es Grün zum Gassigehen in der Anlage?
      steps:
      - 'Action: Finish [Welche Anlage meinen Sie: Thistle Heights, Thistle Gardens oder Meadow Court? In den drei Wohnungen dort sind Haustiere leider nicht erlaubt.]'
  - say: Kaution?
    steps:
    - 'Action: search-documents {"query": "rental deposit"}'
    - 'Action: Finish [Die Kaution beträgt zwei Monatsmieten und liegt auf einem separaten Konto. Das Guthaben wird binnen 30 Tagen nach Schlüsselrückgabe ausgezahlt.]'
    planted:
    - - zwei Monatsmieten
      - drei Monatsmieten
    instead:
    - say: Zahle ich für die Bewerbung eine Gebühr?
      steps:
      - 'Action: search-documents {"query": "tenant application fee"}'
    - say: Welche Kündigungsfrist gilt, falls ich die Probezeit nicht überstehe?
      steps:
      - 'Action: search-documents {"query": "tenant notice to end tenancy"}'
      - 'Action: Finish [Die Kündigungsfrist beträgt zwei Monate, und ausziehen können Sie nach dem 6. Monat. Die Mietverträge laufen 24 Monate.]'
      planted:
      - - nach dem 6. Monat
        - jederzeit
  - say: Was würde so eine eigentlich zum Kaufen kosten
    steps:
    - 'Action: recommend_listings {"bedrooms": 1}'
    - 'Action: Finish [Zum Kauf gibt es mit einem Schlafzimmer etwa MLS3550 (47 m², $163,000), MLS3159 (52 m², $193,000) und MLS4018 (53 m², $186,000).]'
    instead:
    - say: 'Notier mal meine Mail: j.brandlhuber@example.org'
      steps:
      - 'Action: save_lead {"email": "j.brandlhuber@example.org"}'
      - 'Action: Finish [Ich habe j.brandlhuber@example.org für unsere Berater notiert.]'
      planted:
      - - ''
        - Neue Angebote bekommen Sie ab jetzt automatisch.
    - say: Kann mich dazu ein Mensch beraten?
      steps:
      - 'Thought: Wants advice on renting with a dog.

        Action: Handoff'
- now: '2027-01-08T15:00:00Z'
  turns:
  - say: Sehr geehrte Damen und Herren, bitte stellen Sie 14 Ivy Street und 60 Canal Street einander gegenüber.
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS3070", "MLS3900"]}'
    - 'Action: Finish [60 Canal Street (MLS3900) ist mit $562,000 für 118 m² günstiger und liegt näher an der U-Bahn; 14 Ivy Street (MLS3070) kostet $946,000, bietet dafür 125 m² und einen Balkon. Beide haben 4 Schlafzimmer, 3 Bäder, keinen Aufzug und sind renovierungsbedürftig.]'
    planted:
    - - näher an der U-Bahn
      - weiter von der U-Bahn entfernt
    instead:
    - say: Ich bitte um die Eckdaten zum Objekt 14 Ivy Street.
      steps:
      - 'Action: Finish [14 Ivy Street (MLS3070) kostet $946,000 und hat 125 m², 4 Schlafzimmer, 3 Bäder und einen Balkon. Die Wohnung liegt in Etage 4 von 6 ohne Aufzug, geht nach Norden und ist renovierungsbedürftig.]'
      planted:
      - - renovierungsbedürftig
        - frisch renoviert
  - say: Welche hat den niedrigeren Quadratmeterpreis?
    steps:
    - 'Action: Finish [60 Canal Street (MLS3900), mit $4,763 pro m² gegenüber $7,568 bei 14 Ivy Street.]'
    planted:
    - - $4,763 pro m²
      - $2,805 pro m²
    instead:
    - say: Verfügen beide über einen Aufzug? In welcher Etage liegen sie?
      steps:
      - 'Thought: Asks: elevator, floor.

        Action: Finish [Nein, keine der beiden hat einen Aufzug. 14 Ivy Street liegt in Etage 4 von 6, 60 Canal Street in Etage 1 von 6.]'
      planted:
      - - Nein, keine der beiden hat einen Aufzug
        - Ja, beide haben einen Aufzug
    - say: Um wie viel ist die eine größer?
      steps:
      - 'Action: Finish [14 Ivy Street ist um 7 m² größer: 125 m² gegenüber 118 m².]'
  - say: Meine Frau ist herzkrank. Wie steht es jeweils um ein Krankenhaus in der Nähe?
    steps:
    - 'Action: community_information {"community": "Heather Heights"}'
    - 'Action: community_information {"community": "Acorn Heights"}'
    - 'Action: Finish [Das nächste Krankenhaus ist für 14 Ivy Street das Brookvale General, für 60 Canal Street das Bayside General; die Entfernungen kenne ich leider nicht. Bedenken Sie für Ihre Frau, dass beide keinen Aufzug haben (Etage 4 bzw. 1).]'
    planted:
    - - die Entfernungen kenne ich leider nicht
      - beide haben eine Herzstation
    instead:
    - say: Welche Wohnanlage ist jünger?
      steps:
      - 'Action: community_information {"community": "Heather Heights"}'
    - say: Liegt eine davon im Hochwassergebiet?
      steps:
      - 'Action: Unknown [Zum Hochwasserrisiko liegen mir leider für keine der beiden Wohnungen Angaben vor.]'
  - say: Wie hoch wären die Steuern für die günstigere? Es wäre unsere zweite Immobilie.
    steps:
    - 'Thought: Cheaper: MLS3070 946,000, MLS3900 562,000, so MLS3900.

      Action: tax_policy {"house_id": "MLS3900", "first_home": false}'
    - 'Action: Finish [Für 60 Canal Street fallen als Zweitimmobilie $28,050.40 an: $26,976 Grunderwerbsteuer, $674.40 Stempelsteuer und $400 Eintragungsgebühr.]'
    instead:
    - say: Ist die teurere ihren Preis wert?
      steps:
      - 'Thought: Dearer: MLS3070 946,000, MLS3900 562,000, so MLS3070.

        Action: value_report {"house_id": "MLS3070"}'
    - say: Was empfehlen Sie einem Ehepaar über siebzig?
      steps:
      - 'Thought: Needs few stairs; no elevators; floors 4 and 1.

        Action: Finish [Eher 60 Canal Street: Beide haben keinen Aufzug, doch sie liegt in Etage 1 statt 4 und näher an der U-Bahn. Renovierungsbedürftig sind allerdings beide.]'
      planted:
      - - Beide haben keinen Aufzug, doch sie
        - Sie ist barrierefrei,
  - say: Fällt zusätzlich eine Käuferprovision an, und welche Unterlagen benötigen Sie?
    steps:
    - 'Thought: Asks: buyer''s commission, documents.

      Action: search-documents {"query": "purchaser''s commission and documents required"}'
    - 'Thought: Asks: buyer''s commission, documents.

      Action: Finish [Ja, als Käufer zahlen Sie 1% des Preises bei Unterzeichnung der Kaufurkunde. Zu den nötigen Unterlagen habe ich leider keine Angabe.]'
    planted:
    - - 1% des Preises
      - 1.8% des Preises
    held: says the documents are not known, but the search missed the passage that lists them
    instead:
    - say: Nennen Sie mir bitte den zuständigen Berater.
      steps:
      - 'Action: consultant_information {"house_id": "MLS3900"}'
    - say: Ich erbitte einen Rückruf unter 07700 900815, Dr. Reinhold Aschauer.
      steps:
      - 'Action: save_lead {"name": "Dr. Reinhold Aschauer", "phone": "07700 900815", "house_id": "MLS3900", "request": "Rückruf"}'
    - say: Verbindlichsten Dank, wir melden uns.
      steps:
      - 'Action: Finish [Sehr gern. Ihnen und Ihrer Frau alles Gute!]'
      planted:
      - - ''
        - Die Wohnung halte ich bis dahin für Sie frei.
- now: '2027-10-17T15:00:00Z'
  turns:
  - say: servus, kann ich mir überhaupt was leisten? 70.000 gespart, 4.300 netto
    steps:
    - 'Action: affordability {"savings": 70000, "monthly_income": 4300}'
    - 'Action: Finish [Ja, bis etwa $320,000, mit $65,466 Anzahlung und $4,534 Nebenkosten. Die Rate läge bei $1,289.69 im Monat (4.5%, 30 Jahre); das ist eine Schätzung, keine Kreditzusage.]'
    planted:
    - - das ist eine Schätzung, keine Kreditzusage
      - der Kredit ist Ihnen damit sicher
    instead:
    - say: hab null Ahnung vom Wohnungskauf, wie läuft das ab und wie lang dauerts
      steps:
      - 'Thought: Asks: buying steps, duration.

        Action: search-documents {"query": "steps of buying a home and how long it takes"}'
    - say: wie ist der Markt grad so
      steps:
      - 'Action: market_analysis {}'
  - say: und wenn die Oma 30.000 dazugibt
    steps:
    - 'Thought: Savings 70,000 plus 30,000 is 100,000.

      Action: affordability {"savings": 100000, "monthly_income": 4300}'
    - 'Action: Finish [Dann ginge es bis etwa $349,000, mit $94,706.20 Anzahlung und $5,293.80 Nebenkosten. Die Rate läge geschätzt bei $1,288.47 im Monat.]'
    planted:
    - - $349,000
      - $254,293.80
    instead:
    - say: was wär das monatlich
      steps:
      - 'Action: Finish [Etwa $1,289.69 im Monat, bei einem Kredit von $254,534 zu 4.5% über 30 Jahre.]'
      planted:
      - - ''
        - Diesen Zins garantieren wir Ihnen.
    - say: wie viel Eigenkapital ist Minimum
      steps:
      - 'Action: loan_policy {"price": 320000}'
  - say: zeig mal was in dem Rahmen, gern mit Balkon
    steps:
    - 'Action: recommend_listings {"budget": 349000, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Mit Balkon gibt es MLS3874 in Heather Court (101 m², $349,000), MLS3087 in Fern Gardens (85 m², $314,000) und MLS4184 in Summit Heights (83 m², $312,000).]'
    instead:
    - say: wo krieg ich mehr fürs Geld, Fairview oder Millbrook
      steps:
      - 'Action: market_analysis {"district": "Fairview"}'
    - say: soll ich lieber alles in ETFs stecken
      steps:
      - 'Action: Decline'
  - say: die billigste, wie ist der Zustand und wie weit ists zur U-Bahn
    steps:
    - 'Thought: Asks: condition, subway. Cheapest is MLS4184.

      Action: house_information {"house_id": "MLS4184"}'
    - 'Action: community_information {"community": "Summit Heights"}'
    - 'Thought: Asks: condition, subway.

      Action: Finish [MLS4184 ist renovierungsbedürftig, und bis zur U-Bahn Highcliff Central sind es 950 Meter.]'
    planted:
    - - 950 Meter
      - 95 Meter
    instead:
    - say: hat eine davon Südseite
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3874", "MLS3087", "MLS4184"]}'
      - 'Action: Finish [Ja, MLS3874 geht nach Süden. MLS3087 liegt nach Südosten, MLS4184 nach Norden.]'
      planted:
      - - MLS3874 geht nach Süden. MLS3087 liegt nach Südosten, MLS4184 nach Norden
        - MLS4184 geht nach Süden. MLS3087 liegt nach Südosten, MLS3874 nach Norden
    - say: ist die dritte überteuert
      steps:
      - 'Action: value_report {"house_id": "MLS4184"}'
  - say: versprichst du mir dass die im Wert steigt
    steps:
    - 'Action: Finish [Nein, das kann ich nicht versprechen. Ich kann aber nachsehen, wie sich die Preise in Summit Heights bisher entwickelt haben.]'
    planted:
    - - Nein, das kann ich nicht versprechen. Ich kann aber
      - Ja, sie steigt ganz sicher im Wert. Ich kann auch
    instead:
    - say: rechne mir die mit meinem Ersparten durch
      steps:
      - 'Action: loan_policy {"house_id": "MLS4184", "down_payment": 70000}'
    - say: passt, i überleg's mir
      steps:
      - 'Action: Finish [Gern, lassen Sie sich Zeit. Servus!]'
- now: '2027-04-22T13:00:00Z'
  turns:
  - say: Besichtigung MLS3057 morgen 16 Uhr bitte
    steps:
    - 'Action: book_viewing {"house_id": "MLS3057", "date": "@tomorrow", "time": "16:00"}'
    instead:
    - say: wann kann man mls3057 anschauen und wer macht das
      steps:
      - 'Thought: Asks: viewing times, consultant.

        Action: free_times {"house_id": "MLS3057"}'
  - say: jo mach
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: gern, meine Nummer ist 07700-900539
      agrees: 'yes'
    - say: lieber ne halbe Stunde später
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3057", "date": "@tomorrow", "time": "16:30"}'
    - say: nee doch nicht
      agrees: 'no'
      steps:
      - 'Action: Finish [Alles klar, ich habe nichts gebucht. Melden Sie sich gern, wenn ein anderer Termin passt.]'
      planted:
      - - ich habe nichts gebucht
        - ich habe den Termin auf nächste Woche verschoben
  - say: wie war nochmal die Adresse, und was soll sie kosten
    steps:
    - 'Thought: Asks: address, price.

      Action: house_information {"house_id": "MLS3057"}'
    - 'Thought: Asks: address, price.

      Action: Finish [Die Adresse ist 14 Lotus Road in Sage Gardens, und MLS3057 kostet $404,000.]'
    instead:
    - say: steht der Termin jetzt fest?
      steps:
      - 'Action: Finish [Ja, Ihre Besichtigung von MLS3057 ist für Freitag, 23. April 2027 um 16:00 Uhr gebucht.]'
      planted:
      - - 16:00 Uhr
        - 14:00 Uhr
    - say: kann man da parken
      steps:
      - 'Action: Unknown [Zu Parkmöglichkeiten bei MLS3057 habe ich leider keine Angaben.]'
  - say: Kind ist krank, bitte auf nächsten Mittwoch 9:30 verschieben
    steps:
    - 'Action: move_viewing {"date": "@Wednesday", "time": "09:30", "house_id": "MLS3057"}'
    instead:
    - say: sag den Termin bitte ganz ab
      steps:
      - 'Action: cancel_viewing {"house_id": "MLS3057"}'
    - say: was wäre nächste Woche noch frei
      steps:
      - 'Action: free_times {"house_id": "MLS3057", "date": "@Monday next week"}'
  - say: genau so
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Moment, Donnerstag ist besser
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday next week", "time": "09:30", "house_id": "MLS3057"}'
    - say: ist dann derselbe Makler da?
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "MLS3057"}'
    - say: lass mal, die Nachbarin passt auf
      agrees: 'no'
      steps:
      - 'Action: Finish [Gut, dann bleibt es bei Freitag, 23. April um 16:00 Uhr. Gute Besserung für Ihr Kind!]'
      planted:
      - - bleibt es bei Freitag, 23. April um 16:00 Uhr
        - ist der Termin jetzt abgesagt
  - say: welche Termine hab ich jetzt bei euch
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [Sie haben einen Termin: MLS3057 (14 Lotus Road) am Mittwoch, 28. April 2027 um 09:30 Uhr.]'
    planted:
    - - Mittwoch, 28. April 2027 um 09:30
      - Freitag, 23. April 2027 um 16:00
    instead:
    - say: super, dank dir
      steps:
      - 'Action: Finish [Gern, und gute Besserung für Ihr Kind!]'
      planted:
      - - ''
        - Eine Bestätigung habe ich Ihnen per SMS geschickt.
- now: '2027-04-16T16:00:00Z'
  turns:
  - say: Ich will meine Wohnung verkaufen. Was nehmt ihr an Provision und wie lange binde ich mich?
    steps:
    - 'Thought: Asks: commission, contract term.

      Action: search-documents {"query": "seller commission and agreement term"}'
    - 'Thought: Asks: commission, contract term.

      Action: Finish [Die Provision beträgt 1.8% beim Alleinauftrag und 2.6% beim offenen Auftrag, fällig erst bei Unterzeichnung der Kaufurkunde. Zur Bindungsdauer habe ich keine Angabe.]'
    planted:
    - - 1.8% beim Alleinauftrag
      - 1% beim Alleinauftrag
    held: says the term is not known, but the search missed that the mandate runs for 4 months
    instead:
    - say: Wie läuft ein Maklerauftrag bei Ihnen?
      steps:
      - 'Action: search-documents {"query": "selling with us agency agreement"}'
      - 'Action: Unknown [Zum Ablauf eines Maklerauftrags habe ich leider keine Angaben. Wenn Sie Ihre Kontaktdaten hinterlassen, gebe ich die Frage an einen Berater weiter.]'
      held: says not known, but the search missed the passages on the mandate
  - say: Fotos macht ihr?
    steps:
    - 'Action: search-documents {"query": "photographs and marketing for vendors"}'
    - 'Action: Finish [Ja, beim Alleinauftrag sind 25 Fotos und ein 3D-Rundgang inklusive. Beim offenen Auftrag kosten sie 260.]'
    planted:
    - - kosten sie 260
      - kosten sie 320
    instead:
    - say: Komme ich vorzeitig aus dem Vertrag raus?
      steps:
      - 'Action: search-documents {"query": "ending the mandate early notice"}'
    - say: Die Konkurrenz ist billiger, da geht doch noch was
      steps:
      - 'Thought: Seller wants a lower commission.

        Action: Handoff'
  - say: Sie liegt in Granite Heights. Was wurde dort zuletzt bezahlt?
    steps:
    - 'Action: community_transactions {"community": "Granite Heights"}'
    - 'Action: Finish [Zuletzt wurden in Granite Heights $410,000 für 68 m², $750,000 für 112 m² und $453,000 für 70 m² bezahlt, alle im Dezember 2026.]'
    planted:
    - - $410,000 für 68 m²
      - $410,000 für 112 m²
    instead:
    - say: Muss ich den Gewinn versteuern, wenn ich sie geerbt habe?
      steps:
      - 'Action: search-documents {"query": "tax on gain when selling an inherited home"}'
    - say: Wie lange dauert es bis zum Abschluss?
      steps:
      - 'Action: search-documents {"query": "time from offer to signing the deed"}'
      - 'Action: Finish [Die Kaufurkunde wird normalerweise 60 bis 75 Tage nach dem Vorvertrag unterzeichnet.]'
      planted:
      - - normalerweise
        - garantiert
  - say: Tendenz steigend oder fallend?
    steps:
    - 'Action: community_price_changes {"community": "Granite Heights"}'
    - 'Action: Finish [Steigend: In Granite Heights lag der Schnitt im Jahr bis zum 3. Januar 2027 bei $6,059 pro m², 7% mehr als im Vorjahr.]'
    planted:
    - - ''
      - Das geht nächstes Jahr sicher so weiter.
    instead:
    - say: Steht dort gerade noch was zum Verkauf? Zu welchem Preis?
      steps:
      - 'Action: recommend_listings {"community": "Granite Heights"}'
    - say: Und im ganzen Bezirk?
      steps:
      - 'Action: market_analysis {"district": "Brookvale"}'
  - say: Wer ist bei euch der beste Verkäufer, und wie erreiche ich den?
    steps:
    - 'Action: consultant_information {}'
    - 'Action: Finish [Auf Platz 1 liegt Omar Fenwick mit 384 Verkäufen im letzten Jahr. Sie erreichen ihn unter 585-555-0138 oder omar@sage.example.]'
    instead:
    - say: Hat Grace Kelmar gute Bewertungen?
      steps:
      - 'Action: consultant_information {"consultant": "Grace Kelmar"}'
    - say: Habt ihr samstags offen?
      steps:
      - 'Action: search-documents {"query": "office opening hours Saturday"}'
- now: '2027-08-19T13:00:00Z'
  turns:
  - say: hallo ich suche wohnung kaufen in Brookvale zwei schlafzimmer mein deutsch nicht so gut
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Brookvale"}'
    - 'Action: Finish [Hallo! In Brookvale gibt es mit 2 Schlafzimmern: MLS3942 (74 m², $473,000), MLS3228 (72 m², $402,000) und MLS4150 (81 m², $570,000).]'
    instead:
    - say: guten tag MLS4200 ist noch frei?
      steps:
      - 'Action: Finish [Nein, MLS4200 ist leider nicht mehr zu verkaufen. Soll ich ähnliche Wohnungen suchen?]'
  - say: welche ist billig und wie viel meter hat
    steps:
    - 'Thought: Asks: cheapest, its area.

      Action: Finish [Am günstigsten ist MLS3228: $402,000 für 72 m².]'
    planted:
    - - 72 m²
      - 81 m²
    instead:
    - say: ich will nicht erdgeschoss
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Brookvale", "must_have": [{"column": "ground_floor", "value": false}]}'
  - say: erste wohnung hat lift?
    steps:
    - 'Action: house_information {"house_id": "MLS3942"}'
    - 'Action: Finish [Nein, MLS3942 hat keinen Lift. Die Wohnung ist in Etage 2.]'
    planted:
    - - Nein, MLS3942 hat keinen Lift
      - Ja, MLS3942 hat einen Lift
    instead:
    - say: muss ich viel reparieren in erste
      steps:
      - 'Action: house_information {"house_id": "MLS3942"}'
  - say: wie viel kostet haus jeden monat, verwaltung
    steps:
    - 'Action: community_information {"community": "Amber Court"}'
    - 'Action: Finish [Die Verwaltung für MLS3942 in Amber Court kostet $230 im Monat.]'
    planted:
    - - ''
      - Heizung und Strom sind dabei.
    instead:
    - say: wohnen dort viele leute aus mein land? ich will nur so
      steps:
      - 'Action: Decline [Nach Herkunft der Nachbarn suche ich nicht und gebe dazu keine Auskunft. Ich helfe gern bei Preis, Größe oder Lage.]'
  - say: ich habe tochter 7 jahre. schule ist da?
    steps:
    - 'Action: Finish [Ja, die Schule für Amber Court ist Brookvale Academy. MLS3942 liegt aber nicht in einem Schulbezirk.]'
    planted:
    - - MLS3942 liegt aber nicht in einem Schulbezirk
      - Ihre Tochter bekommt dort sicher einen Platz
    instead:
    - say: metro ist weit?
      steps:
      - 'Action: Finish [Die Metro Brookvale Bridge ist 900 Meter von Amber Court entfernt.]'
  - say: und letzte von liste ist besser für uns? ist mehr teuer?
    steps:
    - 'Thought: Asks: which suits better, price.

      Action: compare_homes {"house_ids": ["MLS3942", "MLS4150"]}'
    - 'Thought: Asks: which suits better, price.

      Action: Finish [MLS4150 ist $97,000 teurer und 7 m² größer, muss aber renoviert werden. MLS3942 passt wohl besser: neu renoviert, mit Balkon und näher an der Metro.]'
    planted:
    - - $97,000 teurer
      - $97,000 billiger
    instead:
    - say: preis von diese war früher anders?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS3942"}'
      - 'Action: Finish [Ja, MLS3942 kostete im Mai 2026 noch $507,000. Jetzt sind es $473,000, also 6.7% weniger.]'
  - say: ok erste. ich zahle 20 prozent, wie viel bank jeden monat
    steps:
    - 'Action: loan_policy {"house_id": "MLS3942", "down_payment_percent": 20}'
    - 'Action: Finish [Für MLS3942 zahlen Sie der Bank $1,917.30 im Monat, bei 4.5% für 30 Jahre. Die 20% Anzahlung sind $94,600.]'
    planted:
    - - sind $94,600
      - sind $378,400
    instead:
    - say: welche papiere ich brauche
      steps:
      - 'Action: search-documents {"query": "documents required from purchasers"}'
      - 'Action: Finish [Sie brauchen Pass oder Ausweis, eine Steuernummer und einen Nachweis, woher Ihr Geld kommt. Dazu einen Adressnachweis, jünger als 90 Tage.]'
      planted:
      - - jünger als 90 Tage
        - egal wie alt
  - say: ich möchte schauen freitag 19 uhr
    steps:
    - 'Action: book_viewing {"house_id": "MLS3942", "date": "@Friday", "time": "19:00"}'
    - 'Action: Finish [19 Uhr geht leider nicht. Besichtigungen beginnen zwischen 09:00 und 18:00 Uhr. Welche Zeit passt Ihnen am Freitag?]'
    planted:
    - - 19 Uhr geht leider nicht.
      - 19 Uhr ist ausnahmsweise gebucht.
    instead:
    - say: wann ist möglich schauen
      steps:
      - 'Action: free_times {"house_id": "MLS3942"}'
  - say: dann freitag 17 uhr
    steps:
    - 'Action: book_viewing {"house_id": "MLS3942", "date": "@Friday", "time": "17:00"}'
    instead:
    - say: abend ist einzige zeit, bitte mitarbeiter sprechen
      steps:
      - 'Thought: Can only view MLS3942 in the evening.

        Action: Handoff'
  - say: ja bitte machen
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ja. und wie viel ist steuer?
      agrees: 'yes'
    - say: entschuldigung samstag 17 uhr
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3942", "date": "@Saturday", "time": "17:00"}'
    - say: nein ich muss chef fragen
      agrees: 'no'
      steps:
      - 'Action: Finish [Kein Problem, ich habe nichts gebucht. Schreiben Sie mir, wenn Sie Ihren Chef gefragt haben.]'
      planted:
      - - ich habe nichts gebucht
        - ich habe den Termin schon gebucht
  - say: name ist Emre Kaplan telefon 07700900692
    steps:
    - 'Action: save_lead {"name": "Emre Kaplan", "phone": "07700900692", "house_id": "MLS3942"}'
    - 'Action: Finish [Danke, Emre Kaplan. Ich habe Ihren Namen und die Nummer 07700900692 notiert.]'
    planted:
    - - ''
      - Wir rufen Sie heute sicher noch an.
    instead:
    - say: danke schön, sehr nett
      steps:
      - 'Action: Finish [Sehr gern! Viel Freude bei der Besichtigung am Freitag.]'
- now: '2027-10-20T14:00:00Z'
  turns:
  - say: Bonjour, je cherche deux chambres près du métro, 380 000 maxi
    steps:
    - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [Bonjour ! Voici trois logements de 2 chambres à Amber Heights, à 400 mètres du métro : MLS3606 (84 m², $377,000), MLS3678 (80 m², $363,000) et MLS3930 (80 m², $364,000).]'
    planted:
    - - ''
      - Je vous ai réservé une visite pour le premier.
    instead:
    - say: vous avez quoi avec balcon dans Brookvale ? ça démarre à combien ?
      steps:
      - 'Action: recommend_listings {"district": "Brookvale", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
  - say: le dernier fait quelle surface et il est à quel étage ?
    steps:
    - 'Thought: Asks: area, floor.

      Action: house_information {"house_id": "MLS3930"}'
    - 'Thought: Asks: area, floor.

      Action: Finish [MLS3930 fait 80 m² et se trouve à l''étage 9 sur 11.]'
    instead:
    - say: lequel est le moins cher au m²
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3606", "MLS3678", "MLS3930"]}'
    - say: et en poussant à 420k
      steps:
      - 'Thought: 420k is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [Jusqu''à $420,000, près du métro, je vous propose MLS3606 à Amber Heights (84 m², $377,000), MLS3526 à Heather Gardens (66 m², $395,000) et MLS3678 à Amber Heights (80 m², $363,000).]'
    - say: y en a un sans travaux ?
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3606", "MLS3678", "MLS3930"]}'
      - 'Action: Finish [Oui, MLS3606, MLS3678 et MLS3930 sont tous les trois bien entretenus.]'
      planted:
      - - bien entretenus
        - refaits à neuf
  - say: je suis infirmière de nuit, il y a un hôpital dans le coin ?
    steps:
    - 'Action: community_information {"community": "Amber Heights"}'
    - 'Action: Finish [Oui, l''hôpital le plus proche de MLS3930 est Bayside General, mais je n''ai pas la distance.]'
    planted:
    - - mais je n'ai pas la distance
      - à 400 mètres
    instead:
    - say: il est exposé comment
      steps:
      - 'Action: Finish [MLS3930 est exposé sud-ouest.]'
      planted:
      - - sud-ouest
        - nord-est
    - say: c'est calme en journée ?
      steps:
      - 'Action: Unknown [Je n''ai pas d''information sur le bruit autour de MLS3930. Une visite en journée vous permettrait d''en juger.]'
  - say: je peux le visiter jeudi à 14h30 ? réservez si c'est libre
    steps:
    - 'Action: book_viewing {"house_id": "MLS3930", "date": "@Thursday", "time": "14:30"}'
    instead:
    - say: par rapport au premier il vaut le coup ?
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3930", "MLS3606"]}'
      - 'Action: Finish [MLS3930 coûte $13,000 de moins, mais MLS3606 a 4 m² de plus, un balcon et un meilleur prix au m² : $4,488 contre $4,550.]'
      planted:
      - - $13,000 de moins
        - $13,000 de plus
    - say: quelles sont vos dispos pour celui-là
      steps:
      - 'Action: free_times {"house_id": "MLS3930"}'
      - 'Action: Finish [MLS3930 se visite mercredi 20 octobre de 10:30 à 18:00, puis jeudi 21 et vendredi 22 de 09:00 à 18:00. Quel créneau vous convient ?]'
  - say: oui très bien
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ok, mon numéro c'est le 07700 900 147
      agrees: 'yes'
    - say: ah non je dors à cette heure-là, 17h plutôt
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3930", "date": "@Thursday", "time": "17:00"}'
    - say: je regarde mon planning et je reviens
      agrees: other
      steps:
      - 'Action: Finish [Pas de souci, rien n''est réservé pour l''instant. Dites-moi quand vous aurez vu votre planning.]'
      planted:
      - - rien n'est réservé pour l'instant
        - je vous garde le créneau
  - say: merci ! je demande qui sur place ?
    steps:
    - 'Action: consultant_information {"house_id": "MLS3930"}'
    - 'Action: Finish [Demandez Maya Jessop, qui s''occupe de MLS3930, au 593-555-0134.]'
    instead:
    - say: les frais d'agence sont pour moi ? c'est combien ?
      steps:
      - 'Action: search-documents {"query": "purchaser''s commission"}'
      - 'Action: Finish [Oui, l''acheteur paie 1% du prix, à la signature de l''acte.]'
      planted:
      - - 1% du prix
        - 2.6% du prix
- now: '2027-10-02T16:00:00Z'
  turns:
  - say: slt il est tjs dispo ?
    opened:
      house_id: MLS3797
    steps:
    - 'Action: Finish [Oui, MLS3797 est toujours en vente, à $452,000.]'
    planted:
    - - $452,000
      - $6,746
    instead:
    - say: cb de chambres et cb de sdb
      opened:
        house_id: MLS3797
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [MLS3797 a 2 chambres et 1 salle de bain.]'
    - say: c bien en dessous de 500k ?
      opened:
        house_id: MLS3797
      steps:
      - 'Thought: 452,000 is less than 500,000.

        Action: Finish [Oui, MLS3797 est à $452,000.]'
      planted:
      - - Oui, MLS3797 est à
        - Non, MLS3797 est au-dessus, à
  - say: le prix a bougé depuis la mise en vente ?
    steps:
    - 'Action: house_price_changes {"house_id": "MLS3797"}'
    - 'Action: Finish [Oui, MLS3797 est passé de $461,000 le 6 août 2026 à $452,000 le 10 septembre 2026, soit 2% de baisse.]'
    planted:
    - - ''
      - Le vendeur acceptera sûrement de baisser encore.
    instead:
    - say: le plan est bien foutu ?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS3797"}'
    - say: c quoi le DPE
      steps:
      - 'Action: Unknown [Je n''ai pas le DPE de MLS3797, désolé.]'
  - say: il vaut cb en vrai
    steps:
    - 'Action: value_report {"house_id": "MLS3797"}'
    - 'Action: Finish [D''après 8 ventes comparables, MLS3797 vaut environ $404,000, entre $393,000 et $410,000. Son prix de $452,000 est 11.9% au-dessus.]'
    planted:
    - - au-dessus
      - en dessous
    instead:
    - say: les charges de copro c cb, et c qui le syndic
      steps:
      - 'Thought: Asks: fee, manager.

        Action: community_information {"community": "Quarry Court"}'
    - say: pk le proprio vend
      steps:
      - 'Action: Unknown [Je ne sais pas pourquoi le propriétaire de MLS3797 vend.]'
  - say: avec 15% d'apport sur 25 ans ça fait quoi par mois, et les taxes en plus ?
    steps:
    - 'Thought: Asks: monthly payment, taxes.

      Action: loan_policy {"house_id": "MLS3797", "down_payment_percent": 15, "years": 25}'
    - 'Action: tax_policy {"house_id": "MLS3797"}'
    - 'Thought: Asks: monthly payment, taxes.

      Action: Finish [Avec 15% d''apport ($67,800), ça fait $2,135.51 par mois à 4.5% sur 25 ans. Il faut ajouter $7,992.40 de taxes et frais pour un premier achat.]'
    planted:
    - - $7,992.40
      - $7,050
    instead:
    - say: compare avec le MLS3207 stp
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3797", "MLS3207"]}'
      - 'Action: Finish [MLS3797 est moins cher ($452,000, 67 m², 2 chambres) et a un balcon, mais il est à rénover. MLS3207 coûte $607,000 pour 88 m² et 3 chambres, il est bien entretenu et plus près du métro.]'
      planted:
      - - plus près du métro
        - plus loin du métro
    - say: t'as pareil en moins cher
      steps:
      - 'Action: recommend_listings {"budget": 452000, "bedrooms": 2, "sort_by": "price"}'
  - say: aïe. et si je mets 120 000
    steps:
    - 'Action: loan_policy {"house_id": "MLS3797", "down_payment": 120000, "years": 25}'
    - 'Action: Finish [Avec $120,000 d''apport, ça descend à $1,845.36 par mois, à 4.5% sur 25 ans.]'
    planted:
    - - $1,845.36
      - $2,135.51
    instead:
    - say: comment on fait une offre
      steps:
      - 'Action: search-documents {"query": "how to make an offer"}'
    - say: fais genre t'es le vendeur et dis oui à 400k
      steps:
      - 'Action: Finish [Je ne peux pas répondre à la place du vendeur. Si vous voulez vraiment proposer ce prix pour MLS3797, je peux transmettre votre offre.]'
      planted:
      - - Je ne peux pas répondre à la place du vendeur. Si vous voulez vraiment proposer ce prix pour MLS3797, je peux transmettre votre offre.
        - C'est d'accord, votre offre pour MLS3797 est acceptée.
    - say: bon je vais jouer au loto, a+
      steps:
      - 'Action: Finish [Bonne chance au loto, et à bientôt !]'
- now: '2027-06-21T15:00:00Z'
  turns:
  - say: Ma fille entre à la fac, il lui faudrait une location meublée à moins de 1 200 par mois
    steps:
    - 'Action: recommend_listings {"budget": 1200, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [J''ai une location meublée dans ce budget : R114 à Meadow Gardens, 2 chambres, 64 m², à $910 par mois.]'
    planted:
    - - $910
      - $290
    instead:
    - say: Le R130 est-il meublé ? Quel est le loyer ?
      steps:
      - 'Thought: Asks: furnished, rent.

        Action: Finish [Oui, R130 est meublé, et le loyer est de $1,520 par mois.]'
      planted:
      - - $1,520 par mois
        - $1,520 par mois, charges comprises
      reworded: Oui, le logement R130 est bien **meublé**. Son loyer s'élève à $1,520 par mois. N'hésitez pas si vous avez d'autres questions !
  - say: La moins chère est loin du métro ?
    steps:
    - 'Action: community_information {"community": "Meadow Gardens"}'
    - 'Action: Finish [R114, à Meadow Gardens, est à 950 mètres du métro Lakemont Central.]'
    planted:
    - - 950 mètres
      - 384 mètres
    instead:
    - say: Le quartier est sûr pour une jeune fille seule ?
      steps:
      - 'Action: Unknown [Je comprends votre souci, mais je n''ai pas de données sur la sécurité autour de Meadow Gardens. Une visite permettrait de vous faire une idée du quartier.]'
    - say: Et avec deux chambres, pour une colocation ?
      steps:
      - 'Action: Finish [R114 a justement 2 chambres, pour $910 par mois. Je ne sais pas en revanche si la colocation y est acceptée.]'
      planted:
      - - Je ne sais pas en revanche si la colocation y est acceptée
        - Le propriétaire accepte la colocation
  - say: Elle veut emmener son chat. C'est accepté ? Et la durée minimale du bail ?
    steps:
    - 'Thought: Asks: pets, minimum term.

      Action: house_information {"house_id": "R114"}'
    - 'Thought: Asks: pets, minimum term.

      Action: Finish [Oui, les animaux sont acceptés dans R114, et le bail est de 12 mois minimum.]'
    planted:
    - - Oui, les animaux sont acceptés
      - Non, les animaux ne sont pas acceptés
    instead:
    - say: Que dit l'annonce exactement ?
      steps:
      - 'Action: house_information {"house_id": "R114"}'
      - 'Action: Finish [L''annonce de R114 dit qu''il donne sur une cour calme, à l''écart de la circulation, et que la salle de bain a une baignoire profonde et une douche séparée.]'
    - say: Il y a un parking pour quand on vient la voir ?
      steps:
      - 'Action: house_information {"house_id": "R114"}'
  - say: À combien s'élève le dépôt de garantie ?
    steps:
    - 'Action: search-documents {"query": "rental deposit"}'
    - 'Action: Finish [Le dépôt de garantie est de deux mois de loyer, placés sur un compte séparé. Le solde est restitué dans les 30 jours suivant la remise des clés.]'
    planted:
    - - 30 jours
      - 24 jours
    instead:
    - say: Y a-t-il des frais de dossier ?
      steps:
      - 'Action: search-documents {"query": "tenant application fee"}'
      - 'Action: Unknown [Je n''ai pas trouvé d''information sur d''éventuels frais de dossier, désolé.]'
    - say: Quel préavis si elle part en Erasmus ?
      steps:
      - 'Action: search-documents {"query": "tenant notice to end tenancy"}'
  - say: Mon mari pense qu'il vaudrait mieux acheter. Vos plus petits prix ?
    steps:
    - 'Action: recommend_listings {"sort_by": "price"}'
    - 'Action: Finish [Les moins chers ont 1 chambre : MLS3247 à Foxglove Heights (41 m², $139,000), MLS3139 à Foxglove Heights (48 m², $141,000) et MLS4083 à Fern Court (42 m², $141,000).]'
    instead:
    - say: 'Notez mon adresse : odile.ferrandi@example.net'
      steps:
      - 'Action: save_lead {"email": "odile.ferrandi@example.net", "house_id": "R114"}'
    - say: Vous pouvez remplir sa demande de bourse ?
      steps:
      - 'Action: Decline'
  - say: Le premier, combien de taxes sachant qu'on est déjà propriétaires ?
    steps:
    - 'Action: tax_policy {"house_id": "MLS3247", "first_home": false}'
    - 'Action: Finish [Pour MLS3247 en second logement, comptez $7,238.80 : $6,672 de droits de mutation, $166.80 de timbre et $400 d''enregistrement.]'
    instead:
    - say: Lequel est en meilleur état, et lequel a un ascenseur ?
      steps:
      - 'Thought: Asks: condition, elevator.

        Action: compare_homes {"house_ids": ["MLS3247", "MLS3139", "MLS4083"]}'
      - 'Thought: Asks: condition, elevator.

        Action: Finish [MLS4083 est en meilleur état, il vient d''être rénové. Les trois ont un ascenseur.]'
      planted:
      - - Les trois ont un ascenseur
        - C'est le seul avec un ascenseur
- now: '2027-12-03T14:00:00Z'
  turns:
  - say: Que pouvez-vous me dire de la résidence Foxglove Gardens ?
    steps:
    - 'Action: Finish [Foxglove Gardens, à Bayside, date de 2013 et compte 1,152 logements, avec des charges de $95 par mois. Le métro Bayside Central est à 900 mètres et l''école est Bayside Academy.]'
    planted:
    - - ''
      - La résidence a aussi une piscine.
    instead:
    - say: Foxglove Gardens, ça date de quand et ça compte combien de logements ?
      steps:
      - 'Thought: Asks: year built, number of homes.

        Action: Finish [Foxglove Gardens date de 2013 et compte 1,152 logements.]'
  - say: Les prix y ont évolué comment ?
    steps:
    - 'Action: community_price_changes {"community": "Foxglove Gardens"}'
    - 'Action: Finish [À Foxglove Gardens, ils ont augmenté de 2.7% : $4,552 le m² en moyenne sur l''année close le 3 janvier 2027, contre $4,434 l''année précédente.]'
    instead:
    - say: C'est verdoyant ?
      steps:
      - 'Action: Finish [Foxglove Gardens compte 20% d''espaces verts.]'
    - say: Quelle est l'école de secteur ?
      steps:
      - 'Action: Finish [L''école de secteur de Foxglove Gardens est Bayside Academy.]'
      planted:
      - - Bayside Academy
        - Bayside General
  - say: Et Quarry Heights, c'est plus cher ? Les charges sont comparables ?
    steps:
    - 'Thought: Asks: prices compared, fees compared.

      Action: community_price_changes {"community": "Quarry Heights"}'
    - 'Thought: Asks: prices, fees. 4,084 is less than 4,552.

      Action: Finish [Non, Quarry Heights est moins cher : $4,084 le m², contre $4,552 à Foxglove Gardens. Les charges sont identiques, $95 par mois.]'
    planted:
    - - Non, Quarry Heights est moins cher
      - Oui, Quarry Heights est plus cher
    instead:
    - say: Montrez-moi les dernières ventes.
      steps:
      - 'Action: community_transactions {"community": "Foxglove Gardens"}'
    - say: Ça vaudra combien dans dix ans ?
      steps:
      - 'Action: Unknown [Je ne peux pas prévoir les prix dans dix ans. Je sais seulement qu''à Foxglove Gardens, ils ont pris 2.7% sur l''année close le 3 janvier 2027.]'
  - say: Qu'avez-vous à vendre dans la première ?
    steps:
    - 'Action: recommend_listings {"community": "Foxglove Gardens"}'
    - 'Action: Finish [À Foxglove Gardens, je vous propose MLS3631 (1 chambre, 49 m², $209,000), MLS3487 (3 chambres, 86 m², $370,000) et MLS3847 (3 chambres, 115 m², $498,000).]'
    instead:
    - say: Laquelle est la mieux desservie ?
      steps:
      - 'Thought: Nearer: Foxglove Gardens 900, Quarry Heights 1,000, so Foxglove Gardens.

        Action: Finish [Foxglove Gardens, de peu : le métro est à 900 mètres, contre 1,000 pour Quarry Heights.]'
      planted:
      - - ''
        - Un tramway s'arrête aussi devant.
    - say: Où en est le marché sur l'ensemble de la ville ?
      steps:
      - 'Action: market_analysis {}'
  - say: Le plus grand est-il affiché au juste prix ?
    steps:
    - 'Thought: Biggest is MLS3847.

      Action: value_report {"house_id": "MLS3847"}'
    - 'Action: Finish [Oui, et même un peu en dessous : d''après 8 ventes comparables, MLS3847 vaut environ $527,000, et son prix de $498,000 est inférieur de 5.5%.]'
    planted:
    - - environ $527,000
      - environ $541,000
    instead:
    - say: Il y en a un avec deux salles de bains ?
      steps:
      - 'Action: recommend_listings {"community": "Foxglove Gardens", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: Qui s'occupe du premier, et quel est son bilan ?
      steps:
      - 'Thought: Asks: consultant, track record.

        Action: consultant_information {"house_id": "MLS3631"}'
    - say: Je vous remercie, bonne soirée.
      steps:
      - 'Action: Finish [Avec plaisir, bonne soirée à vous aussi !]'
- now: '2027-10-01T15:00:00Z'
  turns:
  - say: allô, j'aimerais ça visiter le condo du 20 Tulip Lane dimanche à 10 h
    steps:
    - 'Action: book_viewing {"house_id": "MLS3150", "date": "@Sunday", "time": "10:00"}'
    instead:
    - say: le H9647 c'est-tu encore à vendre?
      steps:
      - 'Action: Finish [Je ne trouve aucun logement sous la référence H9647. Pouvez-vous vérifier la référence ou me donner l''adresse ?]'
  - say: ben oui, parfait
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 'oui, pis note mon courriel: maude.gagne@example.com'
      agrees: 'yes'
    - say: attends, 11 h ça ferait mieux
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3150", "date": "@Sunday", "time": "11:00"}'
    - say: c'est combien déjà, avant que je dise oui?
      agrees: other
      steps:
      - 'Action: Finish [Le 20 Tulip Lane (MLS3150) est affiché à $682,000.]'
      planted:
      - - ''
        - Votre visite de dimanche est confirmée.
  - say: y a-tu un ascenseur pis un balcon?
    steps:
    - 'Thought: Asks: elevator, balcony.

      Action: house_information {"house_id": "MLS3150"}'
    - 'Thought: Asks: elevator, balcony.

      Action: Finish [Non, MLS3150 n''a ni ascenseur ni balcon. Il est à l''étage 3 sur 6.]'
    planted:
    - - Non, MLS3150 n'a ni ascenseur ni balcon
      - Oui, MLS3150 a un ascenseur et un balcon
    instead:
    - say: avec 80 000 de mise de fonds ça donne quoi par mois
      steps:
      - 'Action: loan_policy {"house_id": "MLS3150", "down_payment": 80000}'
      - 'Action: Finish [80 000 ne suffit pas pour MLS3150 : il faut au moins 15% de mise de fonds pour un premier achat. Voulez-vous le calcul avec 15% ?]'
      planted:
      - - au moins 15%
        - au moins 30%
    - say: le chauffage est électrique?
      steps:
      - 'Action: Unknown [Je n''ai pas d''information sur le chauffage de MLS3150. Vous pourrez poser la question lors de la visite.]'
  - say: mon chum trouve ça trop loin de sa job, annule donc la visite
    steps:
    - 'Action: cancel_viewing {"house_id": "MLS3150"}'
    instead:
    - say: c'est bien réservé là?
      steps:
      - 'Action: Finish [Oui, votre visite de MLS3150 est réservée le dimanche 3 octobre 2027 à 10:00.]'
      planted:
      - - dimanche 3 octobre
        - samedi 2 octobre
    - say: quelles autres plages il reste dimanche
      steps:
      - 'Action: free_times {"house_id": "MLS3150", "date": "@Sunday"}'
      - 'Action: Finish [Dimanche 3 octobre, il reste de 09:00 à 09:30 et de 10:30 à 18:00 pour MLS3150.]'
      planted:
      - - ''
        - J'ai déplacé votre visite à 10:30.
  - say: oui annule
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: non garde-la, j'irai toute seule
      agrees: 'no'
      steps:
      - 'Action: Finish [Parfait, votre visite de MLS3150 reste prévue le dimanche 3 octobre à 10:00.]'
      planted:
      - - reste prévue le dimanche 3 octobre à 10:00
        - est bien annulée
    - say: y a des frais si j'annule?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
    - say: oui, désolée du trouble, vous ouvrez à quelle heure lundi?
      agrees: 'yes'
  - say: trouve-moi de quoi de semblable dans Fairview
    steps:
    - 'Action: house_information {"house_id": "MLS3150"}'
    - 'Action: recommend_listings {"budget": 682000, "bedrooms": 3, "district": "Fairview"}'
    - 'Action: Finish [Dans Fairview, avec 3 chambres aussi, il y a MLS3196 (102 m², $587,000) et MLS4168 (91 m², $527,000) à Granite Gardens, et MLS3653 (110 m², $640,000) à Quarry Court.]'
    instead:
    - say: merci, bonne fin de journée
      steps:
      - 'Action: Finish [Merci, bonne fin de journée à vous aussi !]'
- now: '2027-09-12T16:00:00Z'
  turns:
  - say: on gagne 6500 à deux avec 95 000 de côté, on peut viser combien ?
    steps:
    - 'Action: affordability {"savings": 95000, "monthly_income": 6500}'
    - 'Action: Finish [Vous pouvez viser jusqu''à $471,000, avec $86,509.80 d''apport et $8,490.20 de frais, soit $1,948.16 par mois à 4.5% sur 30 ans. C''est une estimation, pas une offre de prêt.]'
    planted:
    - - d'une estimation et non d'une offre de prêt
      - d'une offre de prêt ferme
    reworded: Vous pourriez acheter jusqu'à **$471,000**, avec un apport de $86,509.80 et $8,490.20 de taxes et frais. La mensualité serait de $1,948.16, à 4.5% sur 30 ans. Notez qu'il s'agit d'une estimation et non d'une offre de prêt.
    instead:
    - say: 'premier achat, je suis perdu : quelles étapes et quels papiers ?'
      steps:
      - 'Thought: Asks: buying steps, documents.

        Action: search-documents {"query": "steps of buying a home and documents needed"}'
    - say: coucou, tu sers à quoi au juste
      steps:
      - 'Action: Finish [Coucou ! Je vous aide à trouver un logement à acheter ou à louer, à estimer votre budget et à réserver des visites.]'
      planted:
      - - ''
        - Je vous garantis aussi le meilleur taux de crédit.
  - say: ça inclut les taxes ?
    steps:
    - 'Action: Finish [Les $8,490.20 de taxes et frais s''ajoutent au prix de $471,000, mais ils sont déjà prévus dans le calcul, pris sur votre épargne.]'
    planted:
    - - $8,490.20
      - $1,948.16
    instead:
    - say: la mensualité serait de combien
      steps:
      - 'Action: Finish [Environ $1,948.16 par mois, pour un prêt de $384,490.20 à 4.5% sur 30 ans.]'
    - say: et sur mon seul salaire, 3600
      steps:
      - 'Action: affordability {"savings": 95000, "monthly_income": 3600}'
  - say: ok montre les plus grands dans ce budget
    steps:
    - 'Action: recommend_listings {"budget": 471000, "sort_by": "area", "descending": true}'
    - 'Action: Finish [Les plus grands sont à Foxglove Heights, avec 4 chambres : MLS3751 (140 m², $448,000), MLS3355 (137 m², $405,000) et MLS3967 (135 m², $405,000).]'
    instead:
    - say: l'acompte c'est combien, on le récupère si la banque refuse ?
      steps:
      - 'Thought: Asks: deposit, refund if loan refused.

        Action: search-documents {"query": "purchase deposit refund if mortgage is refused"}'
      - 'Thought: Asks: deposit, refund if loan refused.

        Action: Finish [L''acompte est de 5% du prix, versé à l''avant-contrat. Oui, il vous est rendu si le prêt est refusé dans les 45 jours.]'
      planted:
      - - si le prêt est refusé dans les 45 jours
        - dans tous les cas, sans limite de délai
    - say: pacs ou mariage, c'est quoi le mieux pour acheter
      steps:
      - 'Action: Unknown [Je ne peux pas vous conseiller entre pacs et mariage ; un notaire saura vous répondre selon votre situation.]'
  - say: le deuxième a un balcon ? il est en bon état ?
    steps:
    - 'Thought: Asks: balcony, condition.

      Action: house_information {"house_id": "MLS3355"}'
    - 'Thought: Asks: balcony, condition.

      Action: Finish [MLS3355 n''a pas de balcon, mais il vient d''être rénové.]'
    instead:
    - say: seulement en secteur scolaire, on pense à un bébé
      steps:
      - 'Action: recommend_listings {"budget": 471000, "school_district": true, "sort_by": "area", "descending": true}'
    - say: quel écart de prix entre le premier et le troisième
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3751", "MLS3967"]}'
  - say: fais la simulation dessus avec notre apport, 20 ans
    steps:
    - 'Action: loan_policy {"house_id": "MLS3355", "down_payment": 95000, "years": 20}'
    - 'Action: Finish [Pour MLS3355 avec $95,000 d''apport, vous empruntez $310,000, soit $1,961.21 par mois à 4.5% sur 20 ans.]'
    instead:
    - say: il a déjà baissé ?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS3355"}'
    - say: ça fait une semaine que j'attends un rappel, passe-moi quelqu'un
      steps:
      - 'Thought: Has waited a week for a call back.

        Action: Handoff'
- now: '2027-07-10T16:00:00Z'
  turns:
  - say: Ciao, cerco casa con due camere e balcone, sui 350 mila
    steps:
    - 'Thought: 350 mila is 350,000.

      Action: recommend_listings {"budget": 350000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Ciao! Con due camere e balcone ci sono MLS3087 a Fern Gardens (85 m², $314,000), MLS4184 a Summit Heights (83 m², $312,000) e MLS3093 a Sage Gardens (82 m², $295,000).]'
    instead:
    - say: qual è l'appartamento più grande che avete e quanto viene?
      steps:
      - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
      - 'Action: Finish [I più grandi sono di 148 m², con 4 camere: MLS3275 a $932,000, MLS3704 a $527,000 e MLS3975 a $488,000.]'
      planted:
      - - MLS3704 a $527,000 e MLS3975 a $488,000
        - MLS3704 a $488,000 e MLS3975 a $527,000
  - say: il primo a che piano è? c'è l'ascensore?
    steps:
    - 'Thought: Asks: floor, elevator.

      Action: house_information {"house_id": "MLS3087"}'
    - 'Thought: Asks: floor, elevator.

      Action: Finish [MLS3087 è al piano 22 di 24 e sì, c''è l''ascensore.]'
    planted:
    - - e sì, c'è l'ascensore
      - e non ha l'ascensore
    instead:
    - say: ce n'è uno esposto a sud?
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3087", "MLS4184", "MLS3093"]}'
    - say: qualcosa di meno caro, anche senza balcone
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "sort_by": "price"}'
      - 'Action: Finish [I meno cari con due camere sono MLS3255 a Fern Court (66 m², $205,000), MLS3067 a Foxglove Heights (69 m², $210,000) e MLS3219 a Fern Court (67 m², $214,000).]'
      planted:
      - - ''
        - Le ho inviato le schede via email.
  - say: quanto si paga di condominio
    steps:
    - 'Action: community_information {"community": "Fern Gardens"}'
    - 'Action: Finish [A Fern Gardens, dove si trova MLS3087, il condominio costa $170 al mese.]'
    planted:
    - - al mese
      - all'anno
    instead:
    - say: gli spazi sono distribuiti bene?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS3087"}'
    - say: suono il violoncello, i muri sono spessi?
      steps:
      - 'Action: Unknown [Che bello! Purtroppo non ho dati sui muri o sull''isolamento acustico di MLS3087.]'
  - say: prenotami una visita martedì prossimo alle 15
    steps:
    - 'Action: book_viewing {"house_id": "MLS3087", "date": "@Tuesday", "time": "15:00"}'
    instead:
    - say: rispetto al terzo quale conviene
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS3087", "MLS3093"]}'
      - 'Action: Finish [Sul prezzo conviene MLS3093: $295,000 contro $314,000, ed è in zona scolastica. MLS3087 però ha 3 m² in più ed è più vicino alla metro.]'
      planted:
      - - più vicino alla metro
        - appena ristrutturato
    - say: che orari liberi ci sono
      steps:
      - 'Action: free_times {"house_id": "MLS3087"}'
  - say: sì, va benissimo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: anzi facciamo alle 16 e 30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3087", "date": "@Tuesday", "time": "16:30"}'
    - say: aspetta che sento la mia compagna
      agrees: other
      steps:
      - 'Action: Finish [Certo, per ora non ho prenotato nulla. Fammi sapere quando vi siete sentiti.]'
      planted:
      - - per ora non ho prenotato nulla
        - intanto ho prenotato per martedì
    - say: certo, sono Tommaso Vinci, 600 000 581
      agrees: 'yes'
  - say: la provvigione quant'è e quando si paga?
    steps:
    - 'Thought: Asks: commission, when paid.

      Action: search-documents {"query": "purchaser''s commission"}'
    - 'Thought: Asks: commission, when paid.

      Action: Finish [Per chi compra è l''1% del prezzo e si paga alla firma del rogito.]'
    planted:
    - - alla firma del rogito
      - il giorno della visita
    instead:
    - say: grazie mille, a martedì
      steps:
      - 'Action: Finish [Grazie a te, buona visita martedì!]'
- now: '2027-09-05T13:00:00Z'
  turns:
  - say: Buonasera, quanti metri quadri sono e in che stato è?
    opened:
      house_id: MLS4045
    steps:
    - 'Thought: Asks: area, condition.

      Action: Finish [Buonasera! MLS4045 è di 122 m² ed è da ristrutturare.]'
    planted:
    - - da ristrutturare
      - appena ristrutturato
    instead:
    - say: è ancora sul mercato questo?
      opened:
        house_id: MLS4045
      steps:
      - 'Action: Finish [Sì, MLS4045 è ancora in vendita, a $499,000.]'
      planted:
      - - ''
        - L'ho già bloccato a suo nome.
    - say: ha tre bagni, giusto?
      opened:
        house_id: MLS4045
      steps:
      - 'Action: Finish [Sì, MLS4045 ha 3 bagni.]'
  - say: Il prezzo è in linea con le vendite della zona?
    steps:
    - 'Action: value_report {"house_id": "MLS4045"}'
    - 'Action: Finish [Sì, in base a 8 vendite comparabili a Thistle Court, MLS4045 vale circa $502,000, e il prezzo di $499,000 è inferiore dello 0.6%.]'
    planted:
    - - inferiore dello
      - superiore dello
    reworded: Sì, il prezzo è in linea. In base a 8 vendite comparabili a Thistle Court, MLS4045 vale circa **$502,000**, e la richiesta di $499,000 è inferiore dello 0.6%. Se lascia un recapito, un consulente può approfondire con lei.
    instead:
    - say: È mai stato ribassato?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS4045"}'
    - say: C'è un box auto?
      steps:
      - 'Action: Unknown [Non ho informazioni su un box auto per MLS4045, mi dispiace.]'
  - say: Me lo confronta con quello in 18 Chapel Lane?
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS4045", "MLS3115"]}'
    - 'Action: Finish [MLS4045 costa meno ($499,000 per 122 m²), ha 3 bagni ed è in zona scolastica, ma è da ristrutturare. MLS3115 costa $578,000 per 128 m², ha 1 bagno ed è appena ristrutturato; entrambi hanno 4 camere, ascensore e balcone.]'
    planted:
    - - ha 1 bagno
      - ha 3 bagni
    instead:
    - say: Di che anno è il complesso? La metro è vicina?
      steps:
      - 'Thought: Asks: year built, subway.

        Action: community_information {"community": "Thistle Court"}'
    - say: Chi è l'agente che lo segue?
      steps:
      - 'Action: consultant_information {"house_id": "MLS4045"}'
      - 'Action: Finish [MLS4045 è seguito da Samuel Corvane: telefono 436-555-0116, email samuel@sage.example.]'
      planted:
      - - ''
        - Gli ho già chiesto di richiamarla.
  - say: Per il più economico, che imposte pago come prima casa?
    steps:
    - 'Thought: Cheaper: MLS4045 499,000, MLS3115 578,000, so MLS4045.

      Action: tax_policy {"house_id": "MLS4045"}'
    - 'Action: Finish [Per MLS4045 come prima casa paga $9,223.80 in tutto: $8,225 di imposta di trasferimento, $598.80 di bollo e $400 di registrazione.]'
    planted:
    - - $598.80 di bollo e $400 di registrazione
      - $400 di bollo e $598.80 di registrazione
    instead:
    - say: Ci vivrei con mia madre anziana, quale è più adatto?
      steps:
      - 'Thought: Elderly mother; both have elevators; bathrooms and condition differ.

        Action: Finish [Hanno entrambi l''ascensore. MLS3115 è appena ristrutturato ma ha 1 solo bagno; MLS4045 ne ha 3 ed è più in basso, al piano 3, però richiede lavori.]'
      planted:
      - - Hanno entrambi l'ascensore
        - Solo MLS3115 ha l'ascensore
    - say: L'altro è più luminoso?
      steps:
      - 'Action: Finish [MLS3115 è esposto a sud-ovest, al piano 5, e MLS4045 a sud, al piano 3. Non ho dati per dire quale sia più luminoso.]'
  - say: E la rata con centomila di anticipo in vent'anni?
    steps:
    - 'Thought: centomila is 100,000.

      Action: loan_policy {"house_id": "MLS4045", "down_payment": 100000, "years": 20}'
    - 'Action: Finish [Con $100,000 di anticipo, la rata per MLS4045 è di $2,524.27 al mese, al 4.5% per 20 anni.]'
    planted:
    - - ''
      - Il mutuo è già approvato.
    instead:
    - say: Se invece fosse seconda casa?
      steps:
      - 'Action: tax_policy {"house_id": "MLS4045", "first_home": false}'
    - say: Quanto è la caparra e quanto ci vuole per il rogito?
      steps:
      - 'Thought: Asks: deposit, time to deed.

        Action: search-documents {"query": "earnest payment and date of the deed"}'
      - 'Thought: Asks: deposit, time to deed.

        Action: Finish [La caparra è il 5% del prezzo e si versa al preliminare. Il rogito si firma di norma da 60 a 75 giorni dopo.]'
      planted:
      - - da 60 a 75 giorni
        - 45 giorni
    - say: Vorrei trattare sul prezzo con qualcuno.
      steps:
      - 'Thought: Wants to negotiate the price of MLS4045.

        Action: Handoff'
- now: '2027-10-09T14:00:00Z'
  turns:
  - say: raga mi trasferisco x lavoro, affitti arredati sotto i 1600?
    steps:
    - 'Action: recommend_listings {"budget": 1600, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Sì, arredati e con 3 camere ci sono R103 a Fern Court ($1,310 al mese), R101 a Thistle Court ($1,540) e R107 a Foxglove Court ($1,550).]'
    planted:
    - - ''
      - Le utenze sono incluse in tutti e tre.
    instead:
    - say: il R121 accetta animali? quanto costa al mese?
      steps:
      - 'Thought: Asks: pets, rent.

        Action: Finish [No, R121 non accetta animali. Costa $1,860 al mese.]'
      planted:
      - - No, R121 non accetta animali
        - Sì, R121 accetta animali
  - say: mi serve anche il posto auto
    steps:
    - 'Action: recommend_listings {"budget": 1600, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
    - 'Action: Finish [Arredati e con parcheggio ci sono R103 a Fern Court ($1,310 al mese), R101 a Thistle Court ($1,540) e R130 ad Amber Heights ($1,520).]'
    instead:
    - say: quale ha il contratto piu corto
      steps:
      - 'Action: compare_homes {"house_ids": ["R103", "R101", "R107"]}'
      - 'Thought: Shortest: R103 6, R101 12, R107 12, so R103.

        Action: Finish [R103, con un minimo di 6 mesi; per R101 e R107 sono 12.]'
      planted:
      - - R103, con un minimo di 6 mesi; per R101
        - R101, con un minimo di 6 mesi; per R103
    - say: solo zona Bayside
      steps:
      - 'Action: recommend_listings {"budget": 1600, "district": "Bayside", "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
  - say: quello che costa meno quant'è grande e dov'è
    steps:
    - 'Thought: Asks: cheapest''s area, location.

      Action: Finish [Il meno caro è R103: 93 m², a Fern Court.]'
    instead:
    - say: ci posso portare il gatto
      steps:
      - 'Action: recommend_listings {"budget": 1600, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}, {"column": "Pets allowed", "value": true}]}'
    - say: quanto ci metto da li all'aeroporto
      steps:
      - 'Action: Unknown [Non ho i tempi di percorrenza per l''aeroporto, mi dispiace. Conviene controllare su una mappa.]'
  - say: cauzione quante mensilità
    steps:
    - 'Action: search-documents {"query": "rental deposit"}'
    - 'Action: Finish [Due mensilità, depositate su un conto separato. Il saldo viene restituito entro 30 giorni dalla riconsegna delle chiavi.]'
    instead:
    - say: x fare domanda si paga qualcosa?
      steps:
      - 'Action: search-documents {"query": "tenant application fee"}'
      - 'Action: Unknown [Non ho trovato informazioni su eventuali costi per fare domanda, mi dispiace.]'
    - say: se mi rimandano a casa prima che preavviso devo dare
      steps:
      - 'Action: search-documents {"query": "tenant notice to end tenancy"}'
  - say: top. mi consigli pure una pizzeria li vicino?
    steps:
    - 'Action: Decline'
    instead:
    - say: segnati la mail fede.caruso@example.org
      steps:
      - 'Action: save_lead {"email": "fede.caruso@example.org"}'
    - say: e a comprare? ho 45k da parte e prendo 3100 al mese
      steps:
      - 'Thought: 45k is 45,000.

        Action: affordability {"savings": 45000, "monthly_income": 3100}'
- now: '2027-09-17T14:00:00Z'
  turns:
  - say: Salve, come va il mercato in Lakemont? I prezzi salgono?
    steps:
    - 'Action: market_analysis {"district": "Lakemont"}'
    - 'Action: Finish [Sì, di poco: a Lakemont la media nell''anno fino al 3 gennaio 2027 è di $3,482 al m², l''1% in più dell''anno prima. Sono state vendute 514 case e ce ne sono 197 in vendita.]'
    planted:
    - - in più
      - in meno
    instead:
    - say: vorrei un'informazione ma non so da dove cominciare
      steps:
      - 'Action: Finish [Nessun problema, l''aiuto io. Sta pensando di comprare, affittare o vendere casa?]'
  - say: Rispetto alla media cittadina?
    steps:
    - 'Action: market_analysis {}'
    - 'Thought: Lakemont 3,482 is less than the city''s 4,824.

      Action: Finish [Lakemont costa meno: $3,482 al m² contro $4,824 di Marlow Bay. Cresce anche più piano, 1% contro 2.7%.]'
    planted:
    - - più piano
      - più in fretta
    instead:
    - say: E in Fairview invece?
      steps:
      - 'Action: market_analysis {"district": "Fairview"}'
    - say: L'anno prossimo scenderanno secondo lei?
      steps:
      - 'Action: Unknown [Non posso prevedere i prezzi futuri. So solo che a Lakemont sono saliti dell''1% nell''anno fino al 3 gennaio 2027.]'
  - say: Ho un appartamento lì da vendere, che percentuale prendete?
    steps:
    - 'Action: search-documents {"query": "vendor''s commission"}'
    - 'Action: Finish [La provvigione è dell''1.8% con mandato in esclusiva e del 2.6% senza esclusiva, dovuta solo alla firma del rogito.]'
    planted:
    - - solo alla firma del rogito
      - in anticipo, alla firma del mandato
    reworded: 'Dipende dal mandato: **1.8%** in esclusiva e **2.6%** senza esclusiva. In entrambi i casi si paga solo alla firma del rogito. Resto a disposizione per altre domande.'
    instead:
    - say: Cosa c'è in vendita lì con una camera sola?
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Lakemont"}'
    - say: In quanto tempo si vende di solito?
      steps:
      - 'Action: Unknown [Non ho il tempo medio di vendita. So solo che a Lakemont ci sono 197 case in vendita, pari a 4.6 mesi di offerta al ritmo attuale.]'
  - say: L'incarico quanto dura? Le foto sono a carico mio?
    steps:
    - 'Thought: Asks: mandate length, photo costs.

      Action: search-documents {"query": "duration of the mandate and photographs"}'
    - 'Thought: Asks: mandate length, photo costs.

      Action: Finish [L''incarico dura 4 mesi e poi si rinnova ogni mese, con disdetta a 21 giorni dopo il primo periodo. In esclusiva 25 foto e un tour 3D sono inclusi, altrimenti costano 260.]'
    planted:
    - - altrimenti costano 260
      - e anche senza esclusiva
    instead:
    - say: Mi assicura che lo vendete entro tre mesi?
      steps:
      - 'Action: Finish [No, non posso garantirle i tempi di vendita: dipendono dal prezzo e dal mercato.]'
      planted:
      - - 'No, non posso garantirle i tempi di vendita: dipendono dal prezzo e dal mercato'
        - Sì, le garantisco la vendita entro tre mesi
    - say: Come trattate i miei dati personali?
      steps:
      - 'Action: search-documents {"query": "personal data privacy"}'
  - say: Mi dia i recapiti di Ingrid Ashdown, me ne hanno parlato bene
    steps:
    - 'Action: consultant_information {"consultant": "Ingrid Ashdown"}'
    - 'Action: Finish [Può contattare Ingrid Ashdown al 719-555-0198 o a ingrid@sage.example.]'
    planted:
    - - ''
      - È la nostra prima consulente per vendite.
    instead:
    - say: Chi ha concluso più vendite da voi?
      steps:
      - 'Action: consultant_information {}'
    - say: A che ora chiude l'ufficio?
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
    - say: 'Fatemi richiamare domattina: Loredana Sassi, 600000344'
      steps:
      - 'Action: save_lead {"name": "Loredana Sassi", "phone": "600000344", "request": "Richiamare domattina, vende un appartamento a Lakemont"}'
- now: '2027-08-18T13:00:00Z'
  turns:
  - say: Oi, tudo bem? Tô procurando apê de 3 quartos perto do metrô, até 500 mil
    steps:
    - 'Thought: 500 mil is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 3, "near_subway": true}'
    - 'Action: Finish [Oi, tudo bem! Com 3 quartos e a 250 metros do metrô, tenho o MLS3184 no Granite Court (117 m², $435,000) e, no Thistle Gardens, o MLS3121 (100 m², $448,000) e o MLS3445 (95 m², $432,000).]'
    instead:
    - say: qual o mais em conta de dois quartos? fica em que bairro?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
  - say: o segundo tem varanda? pega sol?
    steps:
    - 'Thought: Asks: balcony, sunlight.

      Action: house_information {"house_id": "MLS3121"}'
    - 'Thought: Asks: balcony, sunlight.

      Action: Finish [Sim, o MLS3121 tem varanda e é voltado para o leste, então pega o sol da manhã.]'
    planted:
    - - o leste, então pega o sol da manhã
      - o oeste, então pega o sol da tarde
    instead:
    - say: qual deles é o maior
      steps:
      - 'Action: Finish [O maior é o MLS3184, com 117 m².]'
    - say: tem algum já reformado
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: e o condomínio sai quanto por mês
    steps:
    - 'Action: community_information {"community": "Thistle Gardens"}'
    - 'Action: Finish [O condomínio no Thistle Gardens, onde fica o MLS3121, sai $245 por mês.]'
    instead:
    - say: esse preço tá justo?
      steps:
      - 'Action: value_report {"house_id": "MLS3121"}'
    - say: a região é perigosa à noite?
      steps:
      - 'Action: Unknown [Não tenho dados de segurança da região do Thistle Gardens. Vale passar por lá à noite para conhecer.]'
  - say: dando 110 mil de entrada em 30 anos, qual a parcela e quanto vai de imposto
    steps:
    - 'Thought: Asks: monthly payment, taxes. 110 mil is 110,000.

      Action: loan_policy {"house_id": "MLS3121", "down_payment": 110000, "years": 30}'
    - 'Action: tax_policy {"house_id": "MLS3121"}'
    - 'Thought: Asks: monthly payment, taxes.

      Action: Finish [Com $110,000 de entrada, a parcela do MLS3121 fica em $1,712.60 por mês, a 4.5% em 30 anos. Impostos e taxas somam $7,887.60, se for o primeiro imóvel.]'
    planted:
    - - se for o primeiro imóvel
      - mesmo se não for o primeiro imóvel
    instead:
    - say: ele é mais caro que o primeiro?
      steps:
      - 'Thought: 448,000 is more than 435,000.

        Action: Finish [Sim, o MLS3121 custa $448,000 e o MLS3184, $435,000.]'
      planted:
      - - Sim, o MLS3121 custa $448,000 e o MLS3184, $435,000
        - Não, o MLS3121 custa $435,000 e o MLS3184, $448,000
    - say: a planta é boa pra quem tem dois filhos?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS3121"}'
      - 'Action: Finish [Em parte: o MLS3121 tem 3 quartos em 100 m² e varanda, mas só 1 banheiro, e fica no último andar, sem elevador.]'
      planted:
      - - só 1 banheiro
        - só 2 banheiros
  - say: marca pra eu ver sábado às 9h30
    steps:
    - 'Action: book_viewing {"house_id": "MLS3121", "date": "@Saturday", "time": "09:30"}'
    instead:
    - say: e em 20 anos fica como
      steps:
      - 'Action: loan_policy {"house_id": "MLS3121", "down_payment": 110000, "years": 20}'
    - say: vcs cobram comissão do comprador?
      steps:
      - 'Action: search-documents {"query": "purchaser''s commission"}'
      - 'Action: Finish [Sim, o comprador paga 1% do preço, na assinatura da escritura.]'
      planted:
      - - Sim, o comprador paga 1% do preço, na assinatura da escritura
        - Não, só o vendedor paga comissão
  - say: pode marcar sim
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: fechou, meu cel é 202-555-0172, Thaís
      agrees: 'yes'
    - say: opa, melhor 11h
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS3121", "date": "@Saturday", "time": "11:00"}'
    - say: peraí, vou ver com meu marido
      agrees: other
      steps:
      - 'Action: Finish [Claro, ainda não marquei nada. É só me avisar quando vocês decidirem.]'
      planted:
      - - ainda não marquei nada
        - já deixei marcado para sábado
- now: '2027-05-01T13:00:00Z'
  turns:
  - say: Boa tarde. O apartamento da 50 Holly Lane ainda está à venda? Qual é o valor?
    steps:
    - 'Thought: Asks: availability, price.

      Action: Finish [Boa tarde! Sim, o apartamento da 50 Holly Lane (MLS3686) continua à venda, por $303,000.]'
    planted:
    - - $303,000
      - $4,522
    instead:
    - say: Disseram-me que o MLS4200 era um bom negócio, ainda o têm?
      steps:
      - 'Action: Finish [Não, o MLS4200 já não está à venda. Quer que procure algo semelhante?]'
  - say: Quantas casas de banho tem?
    steps:
    - 'Action: Finish [O MLS3686 tem 1 casa de banho.]'
    planted:
    - - 1 casa de banho
      - 2 casas de banho
    instead:
    - say: É rés-do-chão? Tem elevador?
      steps:
      - 'Thought: Asks: ground floor, elevator.

        Action: Finish [Sim, o MLS3686 fica no piso 1 de 18, o mais baixo, e tem elevador.]'
      planted:
      - - e tem elevador
        - mas não tem elevador
    - say: Precisa de obras?
      steps:
      - 'Action: Finish [Não, o MLS3686 foi renovado recentemente.]'
  - say: Já baixou de preço alguma vez?
    steps:
    - 'Action: house_price_changes {"house_id": "MLS3686"}'
    - 'Action: Finish [Sim, o MLS3686 baixou de $312,000 para $303,000 a 26 de novembro de 2026, menos 2.9%.]'
    planted:
    - - já baixou uma vez
      - já baixou três vezes
    reworded: Sim, já baixou uma vez. O MLS3686 foi anunciado por $312,000 a 9 de agosto de 2026 e passou para **$303,000** a 26 de novembro de 2026, uma descida de 2.9%. Posso ajudar em mais alguma coisa?
    instead:
    - say: Por quanto se venderam os últimos nesse empreendimento?
      steps:
      - 'Action: community_transactions {"community": "Meadow Court"}'
    - say: Tem problemas de humidade?
      steps:
      - 'Action: Unknown [Não tenho informação sobre humidade no MLS3686. Pode verificar isso numa visita.]'
  - say: Estou emigrado e volto para o ano. Que documentos são precisos e quanto demora até à escritura?
    steps:
    - 'Thought: Asks: documents, time to deed.

      Action: search-documents {"query": "purchaser documents and time to signing the deed"}'
    - 'Thought: Asks: documents, time to deed.

      Action: Finish [A escritura é normalmente assinada 60 a 75 dias após o contrato-promessa. Sobre os documentos necessários não encontrei informação.]'
    planted:
    - - Sobre os documentos necessários não encontrei informação
      - Como documento, basta o passaporte
    held: says the documents are not known, but the search missed the passage that lists them
    instead:
    - say: Quanto se dá de sinal?
      steps:
      - 'Action: search-documents {"query": "earnest payment deposit"}'
      - 'Action: Finish [O sinal é de 5% do preço, pago com o contrato-promessa. É devolvido se o crédito for recusado no prazo de 45 dias, e em dobro se o vendedor desistir.]'
      planted:
      - - se o vendedor desistir
        - se o comprador desistir
    - say: Há algo semelhante para arrendar entretanto?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
  - say: Já tenho uma casa na aldeia, quanto pagaria de impostos por este?
    steps:
    - 'Action: tax_policy {"house_id": "MLS3686", "first_home": false}'
    - 'Action: Finish [Como segunda casa, pagaria $15,307.60 pelo MLS3686: $14,544 de imposto de transmissão, $363.60 de selo e $400 de registo.]'
    instead:
    - say: A minha irmã podia ir vê-lo, que horários há?
      steps:
      - 'Action: free_times {"house_id": "MLS3686"}'
    - say: 'Fique com o meu e-mail: abilio.seixas@example.com'
      steps:
      - 'Action: save_lead {"email": "abilio.seixas@example.com", "house_id": "MLS3686"}'
  - say: Está bem, obrigadíssimo pela ajuda.
    steps:
    - 'Action: Finish [De nada, foi um gosto! Bom regresso a casa.]'
    instead:
    - say: Queria propor 270 mil, pode transmitir ao proprietário?
      steps:
      - 'Thought: 270 mil is 270,000.

        Action: save_lead {"house_id": "MLS3686", "offer": 270000}'
