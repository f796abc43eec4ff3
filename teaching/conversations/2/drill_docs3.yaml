pack: real_estate
world: 680905
conversations:
- now: '2027-03-23T16:00:00Z'
  turns:
  - say: Thinking of selling now the kids have gone. What's your cut?
    steps:
    - 'Action: search-documents {"query": "seller commission"}'
    - 'Action: Finish [You pay 400 at listing, and another 3,500 only if it sells.]'
    planted:
    - - another 3,500
      - another 3,000
    instead:
    - say: do you charge just to come and value a place
      steps:
      - 'Action: search-documents {"query": "valuation fee"}'
    - say: selling is a flat 500 with you, isn't it
      steps:
      - 'Action: search-documents {"query": "seller commission"}'
      - 'Action: Finish [No, it''s 400 at listing, and another 3,500 only if it sells.]'
      planted:
      - - No, it's 400 at listing, and another 3,500 only if it sells
        - Yes, it's a flat 500, paid only if it sells
    - say: what happens first if i want to put my flat on with you
      steps:
      - 'Action: search-documents {"query": "steps to list and sell a home"}'
  - say: is that due up front or when it sells
    steps:
    - 'Action: search-documents {"query": "cost to sell, when it is paid"}'
    - 'Action: Finish [Of the flat 3,900, you pay 400 at listing and the rest at closing.]'
    planted:
    - - 400 at listing and the rest at closing
      - nothing until closing
    instead:
    - say: so on 480k what would I hand over
      steps:
      - 'Action: search-documents {"query": "cost to sell"}'
    - say: whats included for that, and is advertising extra
      steps:
      - 'Thought: Asks: what is included, advertising cost.

        Action: search-documents {"query": "cost to sell, what is included, advertising"}'
    - say: my neighbour says she got it cheaper, is there a reduced rate
      steps:
      - 'Action: search-documents {"query": "cost to sell, discount or reduced rate"}'
  - say: and if nobody buys it, do I still owe anything
    steps:
    - 'Action: search-documents {"query": "what if it doesn''t sell"}'
    - 'Action: Finish [No, we keep the 400 you paid at listing, and the other 3,500 isn''t charged.]'
    planted:
    - - we keep the 400 you paid at listing
      - we refund the 400 you paid at listing
    instead:
    - say: say my nephew ends up buying it, same fee?
      steps:
      - 'Action: search-documents {"query": "cost to sell to a relative"}'
      - 'Action: Finish [The fee is a flat 3,900, whatever your home sells for. I don''t have anything on a different rate for selling to family.]'
    - say: does the buyer pay you as well
      steps:
      - 'Action: search-documents {"query": "buyer commission"}'
      - 'Action: Finish [Yes, buyers pay a 0.5% commission at closing, capped at 3,000.]'
      planted:
      - - Yes, buyers pay a 0.5% commission at closing, capped at 3,000
        - No, buyers pay us nothing
    - say: hows the market in Fairview, thats where we are
      steps:
      - 'Action: market_analysis {"district": "Fairview"}'
      - 'Action: Finish [Fairview homes averaged $6,030 per m² in the year to 3 January 2027, up 4.7%. 488 sold, and 197 are for sale.]'
      planted:
      - - up 4.7%
        - down 4.7%
- now: '2027-03-29T15:00:00Z'
  turns:
  - say: how long does your listing agreement tie me in for
    steps:
    - 'Action: search-documents {"query": "listing agreement length"}'
    - 'Action: Finish [There''s no minimum term. Give us 7 days'' notice by e-mail and we take the listing down.]'
    planted:
    - - 7 days'
      - 30 days'
    instead:
    - say: can i list with you and another agency at the same time
      steps:
      - 'Action: search-documents {"query": "exclusive or non-exclusive listing"}'
    - say: exclusive vs non exclusive, whats the difference with you
      steps:
      - 'Action: search-documents {"query": "exclusive or non-exclusive listing"}'
      - 'Action: Unknown [I don''t have anything on exclusive or non-exclusive listings. A consultant could explain, if you''d like.]'
    - say: What must I bring in order to sign as a seller?
      steps:
      - 'Action: search-documents {"query": "documents needed from sellers"}'
      - 'Action: Unknown [I only have the list for buyers, not what a seller must bring. A consultant could tell you.]'
  - say: i signed five weeks ago and ive changed my mind. can i get out
    steps:
    - 'Action: search-documents {"query": "cancel listing agreement, tied in"}'
    - 'Action: Finish [Yes, there''s no minimum term. Give us 7 days'' notice by e-mail and we take the listing down.]'
    planted:
    - - Give us 7 days' notice by e-mail and we take the listing down
      - I've taken your listing down
    instead:
    - say: does it roll over by itself when the time's up
      steps:
      - 'Action: search-documents {"query": "listing agreement term renewal, tied in"}'
      - 'Action: Finish [There''s no minimum term to run out. You can end the listing with 7 days'' notice by e-mail.]'
    - say: I can drop the asking price whenever I like, correct?
      steps:
      - 'Action: search-documents {"query": "changing the asking price"}'
      - 'Action: Unknown [I can''t confirm that, as I don''t have anything on changing the asking price. A consultant could tell you.]'
    - say: if i find a buyer myself halfway thru what then
      steps:
      - 'Action: search-documents {"query": "cost to sell if I find a buyer myself"}'
  - say: is there a penalty, and does it have to be in writing
    steps:
    - 'Thought: Asks: penalty, notice in writing.

      Action: search-documents {"query": "cancel listing, tied in, cost if it doesn''t sell"}'
    - 'Action: search-documents {"query": "am I tied in, listing notice"}'
    - 'Thought: Asks: penalty, notice in writing.

      Action: Finish [We keep the 400 you paid at listing, but the other 3,500 isn''t charged. And yes, give 7 days'' notice by e-mail.]'
    planted:
    - - And yes, give 7 days' notice by e-mail
      - And no, a phone call is enough
    instead:
    - say: someone who viewed through you buys after it ends, do you still get paid
      steps:
      - 'Action: search-documents {"query": "fee if it sells after the listing ends"}'
    - say: could I just pause it for a month instead
      steps:
      - 'Action: search-documents {"query": "pause a listing"}'
    - say: id rather talk this over with a human
      steps:
      - 'Action: Handoff'
- now: '2027-02-13T15:00:00Z'
  turns:
  - say: if i buy this do i pay you anything on top
    opened:
      house_id: H2094
    steps:
    - 'Action: search-documents {"query": "buyer commission"}'
    - 'Action: Finish [Yes, buyers pay a 0.5% commission at closing, capped at 3,000.]'
    planted:
    - - capped at 3,000
      - capped at 3,500
    instead:
    - say: buyers never pay commission here right
      opened:
        house_id: H2094
      steps:
      - 'Action: Finish [No, buyers do pay a 0.5% commission at closing, capped at 3,000.]'
      planted:
      - - No, buyers do pay a 0.5% commission at closing, capped at 3,000
        - Right, buyers pay no commission here
    - say: what are the steps if i want this one
      opened:
        house_id: H2094
      steps:
      - 'Action: search-documents {"query": "steps to buy a home"}'
      - 'Action: Finish [Get a loan pre-approval, tour H2094 and make an offer. After acceptance you have 10 days for an inspection, then you sign the contract and close.]'
    - say: is it still available and how do offers work
      opened:
        house_id: H2094
      steps:
      - 'Thought: Asks: availability, how offers work.

        Action: search-documents {"query": "how to make an offer"}'
      - 'Thought: Asks: availability, how offers work.

        Action: Finish [Yes, H2094 is still available at $534,000. You get a loan pre-approval, tour it and make an offer, and after acceptance you have 10 days for an inspection before signing and closing.]'
      planted:
      - - ''
        - I've reserved it for you in the meantime.
  - say: what does that come to at this price
    steps:
    - 'Action: search-documents {"query": "buyer commission"}'
    - 'Action: Finish [It''s 0.5% of H2094''s $534,000, capped at 3,000, and paid at closing. A consultant can give you the exact sum.]'
    planted:
    - - capped at 3,000
      - with a minimum of 3,000
    instead:
    - say: when exactly is it payable
      steps:
      - 'Action: search-documents {"query": "buyer commission when payable"}'
    - say: does that cover the purchase tax or is that separate
      steps:
      - 'Action: tax_policy {"house_id": "H2094"}'
    - say: im a first time buyer, any break on your fee
      steps:
      - 'Action: search-documents {"query": "first-time buyer commission discount"}'
  - say: and if the deal collapses before closing?
    steps:
    - 'Action: search-documents {"query": "buyer commission if the deal falls through"}'
    - 'Action: Finish [The commission is paid at closing, but I don''t have anything on what''s owed if the deal collapses first. Your earnest money comes back in full if you cancel during the 10-day inspection period.]'
    planted:
    - - if you cancel during the 10-day inspection period
      - if you cancel at any time before closing
    instead:
    - say: any other admin charges hiding somewhere
      steps:
      - 'Action: search-documents {"query": "buyer admin fees and other charges"}'
    - say: can your fee go on the mortgage
      steps:
      - 'Action: search-documents {"query": "buyer commission added to the loan"}'
      - 'Action: Unknown [I don''t have anything on adding our fee to a mortgage, only that it''s paid at closing. Your lender could tell you.]'
    - say: how many bathrooms did it have
      steps:
      - 'Action: Finish [H2094 has 2 bathrooms.]'
      planted:
      - - 2 bathrooms
        - 3 bathrooms
  - say: ok whats the tax on it, first home
    steps:
    - 'Action: tax_policy {"house_id": "H2094"}'
    - 'Action: Finish [As a first home, H2094 costs $13,011.20 in taxes and fees: $11,600 transfer tax, $961.20 stamp duty and a $450 registration fee.]'
    planted:
    - - $11,600 transfer tax, $961.20 stamp duty
      - $961.20 transfer tax, $11,600 stamp duty
    instead:
    - say: is the price fair compared to recent sales
      steps:
      - 'Action: value_report {"house_id": "H2094"}'
    - say: what paperwork should i start gathering
      steps:
      - 'Action: search-documents {"query": "what documents buyers should bring"}'
    - say: lovely, thats clearer than i expected
      steps:
      - 'Action: Finish [Glad it helped! Ask any time.]'
- now: '2027-11-28T14:00:00Z'
  turns:
  - say: whats earnest money, keep seeing it mentioned
    steps:
    - 'Action: search-documents {"query": "earnest money"}'
    - 'Action: Finish [It''s a deposit of 2% of the price, paid into escrow within 3 business days of acceptance. You get it all back if you cancel during the 10-day inspection period.]'
    planted:
    - - if you cancel during the 10-day inspection period
      - whenever you cancel
    instead:
    - say: how much do i put down to hold a flat once they say yes
      steps:
      - 'Action: search-documents {"query": "earnest money deposit amount"}'
      - 'Action: Finish [2% of the price, paid into escrow within 3 business days of acceptance.]'
      planted:
      - - 3 business days
        - 10 business days
    - say: The earnest money goes straight to the seller, I assume?
      steps:
      - 'Action: search-documents {"query": "earnest money who holds it"}'
    - say: 'deposit when buying: how much + by when'
      steps:
      - 'Thought: Asks: deposit amount, deadline.

        Action: search-documents {"query": "earnest money deposit amount and deadline"}'
  - say: do i get it back if my bank turns down the mortgage
    steps:
    - 'Action: search-documents {"query": "earnest money refund if loan is refused"}'
    - 'Action: Finish [You get it all back if you cancel during the 10-day inspection period. I don''t have anything on a mortgage being refused after that.]'
    planted:
    - - I don't have anything on a mortgage being refused after that
      - It's also refunded whenever a mortgage is refused
    instead:
    - say: is it on top of the price or part of it
      steps:
      - 'Action: search-documents {"query": "earnest money counts toward price"}'
      - 'Action: Unknown [I don''t have anything on whether it counts toward the price, only that it''s 2%, paid into escrow. A consultant could confirm.]'
    - say: what would it be for H2424
      steps:
      - 'Action: search-documents {"query": "earnest money amount"}'
    - say: who keeps it in the meantime
      steps:
      - 'Action: search-documents {"query": "earnest money who holds it"}'
      - 'Action: Finish [It''s held in escrow.]'
      planted:
      - - in escrow
        - by the seller
  - say: what if i just get cold feet
    steps:
    - 'Action: search-documents {"query": "earnest money refund if buyer cancels"}'
    - 'Action: Finish [You get it all back if you cancel during the 10-day inspection period. I don''t have the terms for cancelling later.]'
    planted:
    - - 10-day
      - 3-day
    instead:
    - say: and if its the SELLER who backs out
      steps:
      - 'Action: search-documents {"query": "earnest money if seller backs out"}'
    - say: how many days till a refund lands
      steps:
      - 'Action: search-documents {"query": "earnest money refund time"}'
      - 'Action: Unknown [I don''t have a time for how long the refund takes. A consultant could tell you.]'
    - say: my money's locked in a bond for 3 more weeks, is that too late to pay it
      steps:
      - 'Action: search-documents {"query": "earnest money deadline"}'
      - 'Thought: 3 weeks is more than 3 business days.

        Action: Finish [Yes, if an offer is accepted now: it''s due within 3 business days of acceptance.]'
      planted:
      - - 'Yes, if an offer is accepted now: it''s due within 3 business days'
        - 'No, that''s fine: it''s due within 30 days'
- now: '2027-06-23T16:00:00Z'
  turns:
  - say: 2 bed rentals under 1900 please
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [I have 7, including R101 in Acorn Court and R113 in Acorn Gardens, both 77 m² at $1,540 a month, and R122 in Dove Gardens, 86 m² at $1,860 a month.]'
    planted:
    - - 86 m² at $1,860
      - 86 m² at $1,540
    instead:
    - say: what do i need to qualify as a tenant
      steps:
      - 'Action: search-documents {"query": "tenant requirements to qualify"}'
      - 'Action: Unknown [I don''t have the requirements for tenants. A consultant could tell you.]'
    - say: do tenants pay an agency fee with you
      steps:
      - 'Action: search-documents {"query": "tenant agency fee"}'
    - say: how does applying for a rental work, never done it
      steps:
      - 'Action: search-documents {"query": "rental application process"}'
      - 'Action: Finish [Each adult pays a 45 application fee, which isn''t refundable. I don''t have the other steps, but a consultant could walk you through them.]'
      planted:
      - - which isn't refundable
        - which is refunded if you're turned down
  - say: how much deposit on the first one
    steps:
    - 'Action: search-documents {"query": "rental security deposit"}'
    - 'Action: Finish [For R101 it''s one month''s rent, $1,540, or one and a half months'' with a pet.]'
    planted:
    - - $1,540
      - $1,860
    instead:
    - say: is there an application fee, and do i get it back if im rejected
      steps:
      - 'Thought: Asks: application fee, refund if rejected.

        Action: search-documents {"query": "rental application fee refund"}'
      - 'Thought: Asks: application fee, refund if rejected.

        Action: Finish [Yes, each adult pays 45, and it isn''t refundable.]'
      planted:
      - - it isn't refundable
        - you get it back if you're rejected
    - say: does the second allow pets
      steps:
      - 'Action: house_information {"house_id": "R113"}'
    - say: deposit's always just one week's rent yeah?
      steps:
      - 'Action: Finish [No, it''s one month''s rent, or one and a half with a pet.]'
      planted:
      - - No, it's one month's rent, or one and a half with a pet
        - Yes, it's one week's rent, or two with a pet
  - say: me and my girlfriend are both applying, do we pay the application fee twice
    steps:
    - 'Action: search-documents {"query": "rental application fee"}'
    - 'Action: Finish [Yes, each adult pays 45, and it isn''t refundable.]'
    planted:
    - - Yes, each adult pays 45
      - No, each couple pays 45
    instead:
    - say: im freelance with no payslips, what can i show instead
      steps:
      - 'Action: search-documents {"query": "tenant proof of income self-employed"}'
      - 'Action: Unknown [I don''t have anything on what freelancers can show as proof of income. A consultant could tell you.]'
    - say: whats the total due before we get keys
      steps:
      - 'Action: search-documents {"query": "rental move-in costs, deposit and fee"}'
    - say: how quickly do you decide on applications
      steps:
      - 'Action: search-documents {"query": "rental application decision time"}'
      - 'Action: Unknown [I don''t have a time for decisions on applications. A consultant could tell you.]'
  - say: and when we leave how soon is the deposit returned
    steps:
    - 'Action: search-documents {"query": "security deposit return"}'
    - 'Action: Finish [It''s returned within 21 days of moving out.]'
    planted:
    - - ''
      - You're guaranteed the full amount.
    instead:
    - say: what can be taken out of it
      steps:
      - 'Action: search-documents {"query": "security deposit deductions"}'
    - say: we have a rabbit, does the deposit go up
      steps:
      - 'Action: search-documents {"query": "security deposit with a pet"}'
    - say: which of those three has the shortest minimum term
      steps:
      - 'Action: compare_homes {"house_ids": ["R101", "R113", "R122"]}'
- now: '2027-02-28T14:00:00Z'
  turns:
  - say: Good afternoon. I rent through your agency and have been offered a post abroad. How much notice must I give?
    steps:
    - 'Action: search-documents {"query": "tenant notice to leave lease"}'
    - 'Action: Finish [Good afternoon. You must give 30 days'' notice. The standard lease is 12 months, then runs month to month.]'
    planted:
    - - 30 days'
      - 21 days'
    instead:
    - say: whats the standard lease length
      steps:
      - 'Action: Finish [The standard lease is 12 months, then it runs month to month.]'
      planted:
      - - 12 months
        - 6 months
    - say: my lease ends next month, does it just carry on
      steps:
      - 'Action: search-documents {"query": "lease end renewal"}'
    - say: i can leave any time with a weeks notice cant i
      steps:
      - 'Action: search-documents {"query": "tenant notice to leave lease"}'
      - 'Action: Finish [No, you need to give 30 days'' notice. The standard lease is 12 months, then it runs month to month.]'
      planted:
      - - No, you need to give 30 days' notice
        - Yes, a week's notice is enough
  - say: I am only four months into the lease. Does that alter things?
    steps:
    - 'Action: search-documents {"query": "ending a lease early"}'
    - 'Action: Finish [It may, as the standard lease is 12 months before it runs month to month. I don''t have the terms for leaving early, but a consultant could tell you.]'
    instead:
    - say: Would a telephone call count as notice?
      steps:
      - 'Action: search-documents {"query": "how to give notice on a lease"}'
      - 'Action: Unknown [I don''t have anything on whether notice can be given by telephone, only that it is 30 days. A consultant could confirm.]'
    - say: May I sublet to a colleague while I am away?
      steps:
      - 'Action: search-documents {"query": "subletting"}'
      - 'Action: Unknown [I don''t have anything on subletting, I''m afraid. A consultant could tell you.]'
    - say: How much notice would the landlord owe me, the other way round?
      steps:
      - 'Action: search-documents {"query": "landlord notice to end lease"}'
  - say: Would I forfeit the deposit, and is there a charge for leaving early?
    steps:
    - 'Thought: Asks: deposit forfeit, early leaving charge.

      Action: search-documents {"query": "ending a lease early, charge, security deposit"}'
    - 'Action: Finish [The deposit is normally returned within 21 days of moving out, but I don''t have anything on forfeiting it or on a charge for leaving early. A consultant could tell you.]'
    planted:
    - - 21 days
      - 30 days
    instead:
    - say: Is there an inspection when I move out?
      steps:
      - 'Action: search-documents {"query": "move-out inspection"}'
    - say: Suppose I find a replacement tenant myself.
      steps:
      - 'Action: search-documents {"query": "replacement tenant, ending a lease early"}'
      - 'Action: Unknown [I don''t have anything on finding a replacement tenant, I''m afraid. A consultant could tell you.]'
    - say: Thank you, that is all I needed.
      steps:
      - 'Action: Finish [You''re most welcome, and good luck with the post abroad.]'
      planted:
      - - ''
        - I have recorded your notice.
- now: '2027-02-15T13:00:00Z'
  turns:
  - say: i inherited a flat and want to let it out, what do you charge landlords
    steps:
    - 'Action: search-documents {"query": "landlord fees"}'
    - 'Action: Unknown [I don''t have our fees for landlords. A consultant could tell you, if you''d like.]'
    instead:
    - say: do you manage rentals or only find the tenant
      steps:
      - 'Action: search-documents {"query": "landlord property management or tenant finding"}'
      - 'Action: Unknown [I don''t have anything on whether we manage rentals. A consultant could tell you.]'
    - say: landlords list for free, thats what i heard
      steps:
      - 'Action: search-documents {"query": "landlord fees"}'
      - 'Action: Unknown [I can''t confirm that, as I don''t have our fees for landlords. A consultant could tell you.]'
    - say: what documents do u need from me to rent my place out
      steps:
      - 'Action: search-documents {"query": "documents needed from landlords"}'
  - say: do you vet the tenants, and who holds their deposit
    steps:
    - 'Thought: Asks: tenant vetting, who holds deposit.

      Action: search-documents {"query": "tenant screening, who holds security deposit"}'
    - 'Action: Unknown [I don''t have anything on tenant vetting or who holds the deposit. A consultant could tell you.]'
    instead:
    - say: is that a one off or every month
      steps:
      - 'Action: search-documents {"query": "landlord fees one-off or monthly"}'
    - say: if it rents at 1600 whats your share
      steps:
      - 'Action: search-documents {"query": "landlord fees share of rent"}'
      - 'Action: Unknown [I don''t have our fees for landlords, so I can''t give you our share. A consultant could tell you.]'
    - say: do i pay while its sitting empty
      steps:
      - 'Action: search-documents {"query": "landlord fees while vacant"}'
      - 'Action: Unknown [I don''t have anything on what landlords pay while a flat is empty. A consultant could tell you.]'
  - say: i live 300 miles away so who deals with repairs
    steps:
    - 'Action: search-documents {"query": "who handles rental repairs"}'
    - 'Action: Unknown [I don''t have anything on who deals with repairs. A consultant could tell you.]'
    instead:
    - say: what happens when a tenant stops paying
      steps:
      - 'Action: search-documents {"query": "tenant rent arrears"}'
    - say: can i say no pets
      steps:
      - 'Action: search-documents {"query": "landlord pet policy"}'
      - 'Action: Unknown [I don''t have anything on whether landlords can refuse pets. A consultant could tell you.]'
    - say: would your fee be different if I sold it instead
      steps:
      - 'Action: search-documents {"query": "cost to sell"}'
- now: '2027-07-22T13:00:00Z'
  turns:
  - say: who takes the photos when you list a home
    steps:
    - 'Action: search-documents {"query": "listing photos"}'
    - 'Action: Unknown [I don''t have anything on who takes the listing photos. A consultant could tell you.]'
    instead:
    - say: are listing pictures an extra cost
      steps:
      - 'Action: search-documents {"query": "listing photos cost"}'
    - say: where do you advertise my flat
      steps:
      - 'Action: search-documents {"query": "where listings are advertised"}'
      - 'Action: Unknown [I don''t have details of where listings are advertised. A consultant could tell you.]'
    - say: how fast can my place be online after i sign
      steps:
      - 'Action: search-documents {"query": "how soon a listing goes online"}'
      - 'Action: Unknown [I don''t have a time for how soon a listing goes online. A consultant could tell you.]'
  - say: can i use my own? im a photographer
    steps:
    - 'Action: search-documents {"query": "seller''s own listing photos"}'
    - 'Action: Unknown [I don''t have anything on using your own photos. A consultant could tell you.]'
    instead:
    - say: do u do floor plans and video too
      steps:
      - 'Action: search-documents {"query": "listing floor plans and video"}'
      - 'Action: Unknown [I don''t have anything on floor plans or video. A consultant could tell you.]'
    - say: i dont want my kids rooms on the internet, do i get to approve them
      steps:
      - 'Action: search-documents {"query": "seller approval of listing photos"}'
      - 'Action: Unknown [I don''t have anything on approving photos. Do raise it with a consultant before any are taken.]'
    - say: and you stage it for free as well, right
      steps:
      - 'Action: search-documents {"query": "home staging cost"}'
      - 'Action: Unknown [I can''t confirm that, as I don''t have anything on staging. A consultant could tell you.]'
  - say: if i withdraw the flat do i get billed for the shoot
    steps:
    - 'Action: search-documents {"query": "cost if listing is withdrawn or doesn''t sell"}'
    - 'Action: Finish [If it doesn''t sell, we keep the 400 paid at listing and the other 3,500 isn''t charged. I don''t have anything on a separate charge for photos.]'
    planted:
    - - I don't have anything on a separate charge for photos
      - The shoot is always free
    instead:
    - say: do I have to be in for viewings
      steps:
      - 'Action: search-documents {"query": "seller present at viewings"}'
      - 'Action: Unknown [I don''t have anything on whether you need to be in for viewings. A consultant could tell you.]'
    - say: how often will i hear how its going
      steps:
      - 'Action: search-documents {"query": "seller progress updates"}'
      - 'Action: Unknown [I don''t have anything on how often sellers get updates. A consultant could tell you.]'
    - say: what have flats in Quarry Court fetched recently
      steps:
      - 'Action: community_transactions {"community": "Quarry Court"}'
- now: '2027-09-28T15:00:00Z'
  turns:
  - say: how do i go about making an offer
    opened:
      house_id: H2155
    steps:
    - 'Action: search-documents {"query": "how to make an offer"}'
    - 'Action: Finish [Get a loan pre-approval, tour the home and then make your offer. Tell me your figure for H2155 and I can pass it on.]'
    planted:
    - - Tell me your figure for H2155 and I can pass it on
      - Offers at the asking price are always accepted
    instead:
    - say: is an offer binding once i send it
      opened:
        house_id: H2155
      steps:
      - 'Action: search-documents {"query": "is an offer binding"}'
      - 'Action: Unknown [I don''t have anything on whether an offer is binding. I do know that after acceptance you have 10 days for an inspection before you sign the contract.]'
    - say: has this one had any price cuts
      opened:
        house_id: H2155
      steps:
      - 'Action: house_price_changes {"house_id": "H2155"}'
      - 'Action: Finish [No, H2155 was listed at $641,000 on 27 November 2026, and the price hasn''t changed since.]'
    - say: do i need mortgage approval before i can offer
      opened:
        house_id: H2155
      steps:
      - 'Action: search-documents {"query": "mortgage pre-approval before an offer"}'
      - 'Action: Finish [Yes, a loan pre-approval is the first step, before you tour homes and make an offer.]'
      planted:
      - - Yes, a loan pre-approval is the first step, before
        - No, a loan pre-approval only comes after
  - say: how long does the seller get to answer
    steps:
    - 'Action: search-documents {"query": "how long seller has to answer an offer"}'
    - 'Action: Unknown [I don''t have a deadline for the seller''s answer. A consultant could tell you.]'
    instead:
    - say: can i withdraw it the next day if i panic
      steps:
      - 'Action: search-documents {"query": "withdraw an offer"}'
    - say: will you tell me what other people bid
      steps:
      - 'Action: search-documents {"query": "disclosing other offers"}'
      - 'Action: Unknown [I don''t have anything on whether other bids are shared. A consultant could tell you.]'
    - say: highest offer automatically wins, no?
      steps:
      - 'Action: search-documents {"query": "multiple offers, highest offer"}'
      - 'Action: Unknown [I can''t confirm that, as I don''t have anything on how offers are chosen. A consultant could tell you.]'
  - say: say they accept, how long till i have keys
    steps:
    - 'Action: search-documents {"query": "when do I get the keys"}'
    - 'Action: Finish [Closing takes about 40 days with a loan or 18 days with cash, and you get the keys that afternoon.]'
    planted:
    - - that same afternoon
      - a week later
    reworded: It depends on how you pay. Closing takes about **40 days** with a loan, or **18 days** with cash. The keys are handed over that same afternoon.
    instead:
    - say: can i have offers in on two flats at once
      steps:
      - 'Action: search-documents {"query": "offers on two homes at once"}'
      - 'Action: Unknown [I don''t have anything on making two offers at once. A consultant could tell you.]'
    - say: what if they counter
      steps:
      - 'Action: search-documents {"query": "counter offer"}'
      - 'Action: Unknown [I don''t have anything on how counter-offers are handled. A consultant could tell you.]'
    - say: whats this one worth going by comparables
      steps:
      - 'Action: value_report {"house_id": "H2155"}'
  - say: my lease runs out in five weeks, would that be enough time
    steps:
    - 'Action: search-documents {"query": "when do I get the keys"}'
    - 'Thought: Five weeks is under 40 days, over 18.

      Action: Finish [Probably not with a loan, as closing takes about 40 days. With cash it''s about 18 days, which could fit.]'
    planted:
    - - Probably not with a loan, as
      - Yes, easily with a loan, as
    instead:
    - say: we're paying cash, does that speed it up
      steps:
      - 'Action: search-documents {"query": "closing time with cash, keys"}'
      - 'Action: Finish [Yes, closing takes about 18 days with cash, against 40 with a loan.]'
    - say: what actually happens on closing day and do i have to be there
      steps:
      - 'Action: search-documents {"query": "what happens on closing day"}'
      - 'Action: Finish [The keys are handed over that afternoon. I don''t have the rest of the day''s steps or whether you must attend, but a consultant could tell you.]'
      planted:
      - - I don't have the rest of the day's steps or whether you must attend, but a consultant could tell you
        - You don't need to attend, as we sign for you
    - say: could we move in before its all signed
      steps:
      - 'Action: search-documents {"query": "moving in before closing, keys"}'
- now: '2027-11-20T13:00:00Z'
  turns:
  - say: what papers do i need to buy a flat
    steps:
    - 'Action: search-documents {"query": "documents needed from buyers"}'
    - 'Action: Finish [Bring photo ID, 3 months of bank statements and your lender''s pre-approval letter.]'
    planted:
    - - 3 months of bank statements
      - 6 months of payslips
    reworded: 'You''ll need three things: **photo ID**, **3 months of bank statements** and your lender''s pre-approval letter. Let me know if you''d like help finding a flat.'
    instead:
    - say: walk me thru buying, short version
      steps:
      - 'Action: search-documents {"query": "steps to buy a home"}'
    - say: just a driving licence is enough to buy, yes?
      steps:
      - 'Action: search-documents {"query": "documents needed from buyers"}'
      - 'Action: Finish [No, besides photo ID you need 3 months of bank statements and your lender''s pre-approval letter.]'
    - say: I am not citizen here, which documents you need from me
      steps:
      - 'Action: search-documents {"query": "documents needed from foreign buyers"}'
  - say: buying with my husband, does he need all that too
    steps:
    - 'Action: search-documents {"query": "documents to bring for joint buyers"}'
    - 'Action: Unknown [I don''t have anything on whether each joint buyer needs their own set. A consultant could confirm.]'
    instead:
    - say: are scans ok or originals only
      steps:
      - 'Action: search-documents {"query": "documents to bring, copies or originals"}'
    - say: at what stage do you need them
      steps:
      - 'Action: search-documents {"query": "when to bring buyer documents"}'
      - 'Action: Unknown [I don''t have anything on when the documents are needed. A consultant could tell you.]'
    - say: my parents are gifting the down payment, anything extra for that
      steps:
      - 'Action: search-documents {"query": "gifted down payment documents"}'
  - say: he works offshore, can i sign for him
    steps:
    - 'Action: search-documents {"query": "signing for a spouse, power of attorney"}'
    - 'Action: Unknown [I don''t have anything on signing for your husband. A consultant could tell you.]'
    instead:
    - say: do we need our own lawyer or do you handle the contract
      steps:
      - 'Action: search-documents {"query": "lawyer and purchase contract"}'
      - 'Action: Unknown [I don''t have anything on who handles the contract or whether you need a lawyer. A consultant could tell you.]'
    - say: is there an inspection step and who pays
      steps:
      - 'Thought: Asks: inspection step, who pays.

        Action: search-documents {"query": "inspection when buying, who pays"}'
    - say: we've 85k saved and earn 96k between us, whats our ceiling
      steps:
      - 'Thought: 85k is 85,000; 96k is 96,000.

        Action: affordability {"savings": 85000, "yearly_income": 96000}'
      - 'Action: Finish [You could buy for up to $380,000, with $76,116 down and a loan of $1,585.20 a month. That''s an estimate, not a loan offer.]'
      planted:
      - - That's an estimate, not a loan offer
        - That loan is pre-approved for you
- now: '2027-12-02T14:00:00Z'
  turns:
  - say: how do i make a complaint, whats the procedure
    steps:
    - 'Action: search-documents {"query": "complaints procedure"}'
    - 'Action: search-documents {"query": "what if I''m unhappy"}'
    - 'Action: Finish [E-mail listen@brightlatch.example, and a team lead will answer within 2 business days.]'
    planted:
    - - ''
      - I've logged your complaint already.
    instead:
    - say: what hours is the office open
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [We''re open every day from 10:00 to 19:00, except public holidays.]'
      planted:
      - - except public holidays
        - including public holidays
    - say: do you have any rule on how fast consultants must reply
      steps:
      - 'Action: search-documents {"query": "consultant reply time"}'
      - 'Action: Unknown [I don''t have a rule on consultants'' reply times. If you''re unhappy, e-mail listen@brightlatch.example and a team lead will answer within 2 business days.]'
    - say: can i switch consultant if we dont get on
      steps:
      - 'Action: search-documents {"query": "change consultant"}'
      - 'Action: Unknown [I don''t have anything on switching consultant. I can pass you to a colleague if you''d like.]'
  - say: how long before someone gets back to me on it
    steps:
    - 'Action: search-documents {"query": "what if I''m unhappy"}'
    - 'Action: Finish [A team lead will answer within 2 business days.]'
    planted:
    - - 2 business days
      - 2 hours
    instead:
    - say: does it need to be written down or can i phone
      steps:
      - 'Action: search-documents {"query": "what if I''m unhappy"}'
    - say: who reads it, not the same person im moaning about i hope
      steps:
      - 'Action: search-documents {"query": "what if I''m unhappy"}'
      - 'Action: Finish [A team lead answers complaints sent to listen@brightlatch.example. I don''t have anything on who else sees them.]'
    - say: complaining wont affect my rental application will it
      steps:
      - 'Action: search-documents {"query": "unhappy, complaint effect on rental application"}'
  - say: sent one ten days ago and heard nothing. is that within your own rules
    steps:
    - 'Action: search-documents {"query": "what if I''m unhappy"}'
    - 'Thought: Complaint unanswered for ten days; rule is 2 business days.

      Action: Handoff [No, a team lead should answer within 2 business days, and I''m sorry nobody has. I''ll pass this to a colleague.]'
    instead:
    - say: if i dont like the answer where do i go next
      steps:
      - 'Action: search-documents {"query": "unhappy, escalate a complaint"}'
    - say: are you open saturday so i can come in, and till when
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [Yes, we''re open on Saturday until 19:00, unless it''s a public holiday.]'
      planted:
      - - until 19:00
        - until 10:00
    - say: just put me through to a manager
      steps:
      - 'Action: Handoff'
- now: '2027-11-23T13:00:00Z'
  turns:
  - say: before i give you my number, what do you do with it
    steps:
    - 'Action: search-documents {"query": "privacy use of contact details"}'
    - 'Action: Unknown [I don''t have our policy on how your number is used. A colleague could tell you before you share it.]'
    instead:
    - say: do you sell customer details to mortgage brokers
      steps:
      - 'Action: search-documents {"query": "privacy selling or sharing customer details"}'
      - 'Action: Unknown [I don''t have our policy on sharing customer details, so I can''t say. A colleague could tell you.]'
    - say: is this chat stored
      steps:
      - 'Action: search-documents {"query": "privacy chat stored"}'
    - say: whats your privacy policy in plain english
      steps:
      - 'Action: search-documents {"query": "privacy policy"}'
  - say: how long do you keep it for
    steps:
    - 'Action: search-documents {"query": "privacy how long data is kept"}'
    - 'Action: Unknown [I don''t have anything on how long your number is kept. A colleague could tell you.]'
    instead:
    - say: does the seller get to see my contact info
      steps:
      - 'Action: search-documents {"query": "privacy contact details shared with seller"}'
    - say: how do i stop marketing messages
      steps:
      - 'Action: search-documents {"query": "stop marketing messages"}'
    - say: so its wiped automatically after 24 hours?
      steps:
      - 'Action: search-documents {"query": "privacy how long data is kept"}'
  - say: i enquired two years ago and never bought. can i have all that erased
    steps:
    - 'Action: search-documents {"query": "privacy erase my data"}'
    - 'Action: Unknown [I don''t have anything on erasing your data, and I can''t do it here. Shall I pass you to a colleague?]'
    instead:
    - say: can i get a copy of what you hold, and does it cost
      steps:
      - 'Action: search-documents {"query": "privacy copy of my data"}'
    - say: alright. Tobias Wren, 202-555-0164
      steps:
      - 'Action: save_lead {"name": "Tobias Wren", "phone": "202-555-0164"}'
      - 'Action: Finish [Thanks, Tobias. I''ve saved your name and 202-555-0164 for our consultants.]'
      planted:
      - - ''
        - One of them will call you within the hour.
    - say: ok then, 3 beds in Bayside with a lift
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Bayside", "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-06-17T16:00:00Z'
  turns:
  - say: are viewings free
    steps:
    - 'Action: search-documents {"query": "viewing fee"}'
    - 'Action: Unknown [I don''t have anything on whether viewings are free. A consultant could confirm.]'
    instead:
    - say: whats your policy if i miss a viewing
      steps:
      - 'Action: search-documents {"query": "missed viewing policy"}'
    - say: do i have to sign something before you show me a flat
      steps:
      - 'Action: search-documents {"query": "sign anything before a viewing"}'
      - 'Action: Unknown [I don''t have anything on signing before a viewing. A consultant could confirm.]'
    - say: theres a 50 booking charge to view isnt there
      steps:
      - 'Action: search-documents {"query": "viewing fee"}'
      - 'Action: Unknown [I can''t find anything about a booking charge for viewings, so I can''t confirm that. A consultant could tell you.]'
  - say: what should i bring, and can my dad come along
    steps:
    - 'Thought: Asks: what to bring, bringing dad.

      Action: search-documents {"query": "what to bring to a viewing, guests"}'
    - 'Action: Unknown [I don''t have anything on what to bring to a viewing or on bringing someone along. A consultant could confirm.]'
    instead:
    - say: how long does one usually last
      steps:
      - 'Action: search-documents {"query": "how long a viewing lasts"}'
      - 'Action: Unknown [I don''t have anything on how long a viewing lasts. A consultant could tell you.]'
    - say: i only finish work at 7pm, do you do evenings
      steps:
      - 'Action: search-documents {"query": "evening viewings, opening hours"}'
      - 'Action: Finish [We''re open every day from 10:00 to 19:00, except public holidays, so a weekend may suit you. I don''t have anything on later viewings.]'
      planted:
      - - I don't have anything on later viewings
        - We also do viewings until 21:00
    - say: how late can i cancel
      steps:
      - 'Action: search-documents {"query": "viewing cancellation notice"}'
      - 'Action: Finish [I don''t have a cut-off time, but I can move or cancel a viewing that you booked here. Tell me the new day and time, or ask me to cancel it.]'
  - say: when's 38 Holly Street free to see
    steps:
    - 'Action: free_times {"house_id": "H2503"}'
    - 'Action: Finish [H2503 is free on Thursday 2027-06-17 from 12:30 to 18:00, and on Friday 2027-06-18 and Saturday 2027-06-19 from 09:00 to 18:00.]'
    planted:
    - - from 12:30
      - from 09:00
    instead:
    - say: can i take pictures while im there
      steps:
      - 'Action: search-documents {"query": "taking pictures at a viewing"}'
    - say: is a second visit allowed before offering
      steps:
      - 'Action: search-documents {"query": "second viewing"}'
    - say: im overseas till spring, any video viewings
      steps:
      - 'Action: search-documents {"query": "video viewings"}'
      - 'Action: Unknown [I don''t have anything on video viewings. A consultant could tell you.]'
  - say: does seeing it with you oblige me to buy through you
    steps:
    - 'Action: search-documents {"query": "obligation to buy through us after a viewing"}'
    - 'Action: Unknown [I don''t have anything on whether a viewing obliges you to buy through us. A consultant could confirm.]'
    instead:
    - say: which floor is it and is there a lift
      steps:
      - 'Thought: Asks: floor, lift.

        Action: Finish [H2503 is on floor 5 of 24, and yes, there''s a lift.]'
      planted:
      - - and yes, there's a lift
        - but there's no lift
    - say: how do i get hold of its consultant
      steps:
      - 'Action: consultant_information {"house_id": "H2503"}'
    - say: could i bring a surveyor
      steps:
      - 'Action: search-documents {"query": "bringing a surveyor to a viewing, inspection"}'
      - 'Action: Finish [I don''t have anything on bringing a surveyor to a viewing, but you get 10 days for an inspection after an offer is accepted.]'
      planted:
      - - 10 days
        - 3 months
- now: '2027-02-18T14:00:00Z'
  turns:
  - say: whats the minimum term here and how much notice to leave
    opened:
      house_id: R109
    steps:
    - 'Thought: Asks: minimum term, notice.

      Action: search-documents {"query": "tenant notice to leave lease"}'
    - 'Thought: Asks: minimum term, notice.

      Action: Finish [R109 has a 12-month minimum term, and you give 30 days'' notice to leave.]'
    planted:
    - - 12-month
      - 6-month
    instead:
    - say: does this take dogs and is there a pet deposit
      opened:
        house_id: R109
      steps:
      - 'Thought: Asks: dogs, pet deposit.

        Action: search-documents {"query": "pet deposit"}'
    - say: are bills included in the rent on your lets
      opened:
        house_id: R109
      steps:
      - 'Action: search-documents {"query": "bills included in rent"}'
      - 'Action: Unknown [I don''t have anything on whether bills are included in the rent. A consultant could confirm for R109.]'
    - say: can i hold this one while i think
      opened:
        house_id: R109
      steps:
      - 'Action: search-documents {"query": "holding deposit for a rental"}'
      - 'Action: Unknown [I don''t have anything on holding a rental. A consultant could tell you whether R109 can be held.]'
  - say: i only need six months for a work contract, is that doable
    steps:
    - 'Thought: 6 months is less than 12.

      Action: Finish [No, R109 has a minimum term of 12 months.]'
    planted:
    - - No, R109 has a minimum term of 12 months
      - Yes, R109 can be let for six months
    instead:
    - say: can the rent go up in the middle of a lease
      steps:
      - 'Action: search-documents {"query": "rent increase during lease"}'
    - say: what day is rent due and how do i pay it
      steps:
      - 'Thought: Asks: rent due day, how to pay.

        Action: search-documents {"query": "rent due date and payment method"}'
      - 'Action: Unknown [I don''t have anything on when rent is due or how it''s paid. A consultant could tell you.]'
    - say: im a student, would i need a guarantor
      steps:
      - 'Action: search-documents {"query": "student tenant guarantor"}'
  - say: if the boiler dies who do i call and who pays
    steps:
    - 'Thought: Asks: who to call, who pays.

      Action: search-documents {"query": "who handles rental repairs"}'
    - 'Action: Unknown [I don''t have anything on who to call for repairs or who pays. A consultant could tell you.]'
    instead:
    - say: am i allowed to paint or put shelves up
      steps:
      - 'Action: search-documents {"query": "tenant decorating and alterations"}'
      - 'Action: Unknown [I don''t have anything on painting or putting up shelves. A consultant could tell you.]'
    - say: landlord can let himself in whenever, is that right
      steps:
      - 'Action: search-documents {"query": "landlord entry notice"}'
    - say: is it furnished
      steps:
      - 'Action: Finish [Yes, R109 is furnished.]'
      planted:
      - - Yes, R109 is furnished
        - No, R109 is unfurnished
- now: '2027-11-30T15:00:00Z'
  turns:
  - say: We need to sell ours and buy a bigger one. Do we pay you twice?
    steps:
    - 'Action: search-documents {"query": "commission when selling and buying"}'
    - 'Action: Finish [Yes, there''s a fee for each. Selling is a flat 3,900, with 400 at listing and the rest at closing, and buying is 0.5% at closing, capped at 3,000.]'
    planted:
    - - ''
      - The buying fee is waived if you do both with us.
    instead:
    - say: can an offer be conditional on selling my own flat
      steps:
      - 'Action: search-documents {"query": "offer conditional on selling own home"}'
      - 'Action: Unknown [I don''t have anything on offers that depend on selling your own flat. A consultant could tell you.]'
    - say: how long does a sale normally take with you
      steps:
      - 'Action: search-documents {"query": "how long a sale takes"}'
      - 'Action: Finish [Closing takes about 40 days with a loan and 18 days with cash. I don''t have a figure for how long it takes to find a buyer.]'
      planted:
      - - 40 days with a loan and 18 days with cash
        - 18 days with a loan and 40 days with cash
    - say: any discount for returning clients
      steps:
      - 'Action: search-documents {"query": "returning client discount"}'
  - say: ours should go for about 350k and we like H2061. what are your fees on each
    steps:
    - 'Action: search-documents {"query": "cost to sell and buyer commission"}'
    - 'Action: Finish [Selling yours is a flat 3,900, whatever it sells for. Buying H2061 is 0.5% of its $410,000, capped at 3,000.]'
    planted:
    - - a flat 3,900, whatever it sells for
      - a flat 3,000, whatever it sells for
    instead:
    - say: which gets paid first
      steps:
      - 'Action: search-documents {"query": "cost to sell and buyer commission, when paid"}'
    - say: can both closings be on the same day
      steps:
      - 'Action: search-documents {"query": "closing sale and purchase on the same day"}'
      - 'Action: Unknown [I don''t have anything on closing both on the same day. A consultant could tell you.]'
    - say: how big is H2061 and whats it listed at
      steps:
      - 'Thought: Asks: size, price.

        Action: Finish [H2061 has 112 m² and is listed at $410,000.]'
      planted:
      - - $410,000
        - $350,000
  - say: theres still a mortgage on ours, does that change the paperwork
    steps:
    - 'Action: search-documents {"query": "selling with an outstanding mortgage"}'
    - 'Action: Unknown [I don''t have anything on the paperwork for selling with a mortgage. A consultant could tell you.]'
    instead:
    - say: its in both our names but only I can come in to sign, ok?
      steps:
      - 'Action: search-documents {"query": "joint owners signing to sell"}'
    - say: do we have to accept if someone offers full asking
      steps:
      - 'Action: search-documents {"query": "must seller accept a full-price offer"}'
    - say: when does the sale money reach us
      steps:
      - 'Action: search-documents {"query": "when seller receives sale money"}'
      - 'Action: Unknown [I don''t have anything on when the sale money reaches you. A consultant could tell you.]'
- now: '2027-07-18T13:00:00Z'
  turns:
  - say: my mate said you refund the application fee if i change my mind, true?
    steps:
    - 'Action: search-documents {"query": "application fee refund"}'
    - 'Action: Finish [No, the rental application fee is 45 per adult and isn''t refundable.]'
    planted:
    - - No, the rental application fee is 45 per adult and isn't refundable
      - Yes, the rental application fee is 45 per adult and is refundable
    instead:
    - say: i read that your selling fee is 6 percent, seems steep
      steps:
      - 'Action: search-documents {"query": "seller commission"}'
      - 'Action: Finish [No, you pay 400 at listing, and another 3,500 only if it sells.]'
    - say: so closing always takes a week, have i got that right
      steps:
      - 'Action: search-documents {"query": "how long closing takes"}'
      - 'Action: Finish [No, closing takes about 40 days with a loan and 18 days with cash.]'
    - say: apparently you're open 24/7
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [No, we''re open every day from 10:00 to 19:00, except public holidays.]'
      planted:
      - - '19:00'
        - '21:00'
  - say: i paid on monday and the landlord picked someone else. where does that leave me
    steps:
    - 'Action: search-documents {"query": "rental application fee refund"}'
    - 'Action: Finish [I''m sorry it went to someone else. The application fee of 45 per adult isn''t refundable, but I can help you look for another rental.]'
    planted:
    - - isn't refundable, but
      - will be refunded, and
    instead:
    - say: whats the fee actually for
      steps:
      - 'Action: search-documents {"query": "what the rental application fee covers"}'
      - 'Action: Unknown [I don''t have anything on what the fee covers, only that each adult pays 45 to apply.]'
    - say: could it carry over to a different flat
      steps:
      - 'Action: search-documents {"query": "rental application fee transfer to another home"}'
    - say: is it knocked off the first months rent
      steps:
      - 'Action: search-documents {"query": "rental application fee credited to rent"}'
  - say: fine. whats the rent on R132 and what deposit would that mean
    steps:
    - 'Thought: Asks: rent, deposit.

      Action: search-documents {"query": "rental security deposit"}'
    - 'Thought: Asks: rent, deposit.

      Action: Finish [R132 is $1,930 a month, and the deposit is one month''s rent, so also $1,930.]'
    planted:
    - - one month's rent, so also $1,930
      - one and a half months' rent
    instead:
    - say: can a deposit be paid in instalments
      steps:
      - 'Action: search-documents {"query": "security deposit in instalments"}'
      - 'Action: Unknown [I don''t have anything on paying the deposit in instalments. A consultant could tell you.]'
    - say: i'll just use the deposit as my last month's rent then
      steps:
      - 'Action: search-documents {"query": "security deposit as last month''s rent"}'
    - say: at my last place they kept it over a scuffed wall, how do disputes work with you
      steps:
      - 'Action: search-documents {"query": "security deposit deductions and disputes"}'
