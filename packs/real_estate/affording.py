"""The tool that works out what a customer can afford."""

from bisect import bisect_left
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from raise_agent import Context, Result, ToolError, tool

from .catalog import FRESH, Amount, Row, catalog, plain, rounded
from .finance import loan_rule, monthly_payment, tax_bands, taxes_on

INCOME_PERCENT = 30  # of gross income, for housing: a rule of thumb
DEBTS_PERCENT = 40  # for housing and other debts together
STEP = 1000  # a price is rounded down to this
Sum = Annotated[Decimal, Field(ge=0, lt=10**12)]


@tool(examples=[{"savings": 90000, "yearly_income": 85000}], fresh=FRESH, small_models=False)
async def affordability(
    context: Context,
    savings: Annotated[Sum, Field(description="for the down payment and taxes")] | None = None,
    yearly_income: Annotated[Amount, Field(description="before tax")] | None = None,
    monthly_income: Annotated[Amount, Field(description="in place of yearly_income")] | None = None,
    monthly_limit: Annotated[Sum, Field(description="the most they would pay a month; 0 for no loan")] | None = None,
    monthly_debts: Sum | None = None,
    first_home: bool = True,
    years: Annotated[int, Field(ge=1, le=100)] | None = None,
    interest_percent: Annotated[Decimal, Field(ge=0, le=50, description="only if they name one")] | None = None,
    to_let: bool = False,
) -> Result:
    """The highest price, or rent, that a customer's savings and income allow."""
    units, limits, basis = await catalog(context), [] if monthly_limit is None else [monthly_limit], ""
    if yearly_income := yearly_income or (monthly_income and 12 * monthly_income):
        basis = f" I allowed up to {INCOME_PERCENT}% of your income for housing, and {DEBTS_PERCENT}% with other debts."
        limits += [yearly_income * INCOME_PERCENT / 1200, yearly_income * DEBTS_PERCENT / 1200 - (monthly_debts or 0)]
    if not limits or (savings is None and not to_let):
        raise ToolError(
            f"For that I need {'your savings, and ' * (not to_let)}your income or what you could pay a month."
        )
    most = rounded(max(Decimal(), min(limits)), 2)
    if to_let:
        return Result({"highest_rent": most}, f"You could pay a rent of up to {units.money(most)} a month.{basis}")
    rule = await loan_rule(context, first_home) or {}
    interest = rule.get("interest_percent") if interest_percent is None else interest_percent
    years = min(filter(None, [years, rule.get("max_years")]), default=None)
    if most and (interest is None or not years):
        raise ToolError("I have no loan rules on record. Which interest rate, and how many years, shall I assume?")
    bands, cash = await tax_bands(context, first_home), savings or Decimal()

    def purchase(price: Decimal) -> Row:
        """With all the savings put in."""
        taxes = sum(taxes_on(price, bands).values(), Decimal())
        loan = price - (down := min(price, cash - taxes))
        monthly = monthly_payment(loan, interest, 12 * years) if most and interest is not None and years else loan
        return {"highest_price": price, "taxes": taxes, "down_payment": down, "loan": loan, "monthly_payment": monthly}

    def obstacle(steps: int) -> str:
        found = purchase(price := Decimal(steps * STEP))
        if found["down_payment"] < price * rule.get("min_down_payment_percent", 0) / 100:
            return "savings"
        return ("monthly payment" if most else "savings") if found["monthly_payment"] > most else ""

    beyond = bisect_left(range(10**12), True, lo=1, key=lambda steps: bool(obstacle(steps)))
    if beyond == 1:
        raise ToolError("Those savings would not cover the down payment and the taxes on any home.")
    facts = purchase(Decimal((beyond - 1) * STEP)) | {"limited_by": obstacle(beyond)}
    money = {name: units.money(value) for name, value in facts.items() if isinstance(value, Decimal)}
    text = f"You could buy for up to {money['highest_price']}, with {money['down_payment']} down"
    text += (
        f" and {money['taxes']} in taxes and fees." if bands else ". Taxes come on top, as I have no record of them."
    )
    if facts["loan"] and interest is not None:
        facts |= {"interest_percent": interest, "years": years}
        text += f" The loan of {money['loan']} at {plain(interest)}% over {years} years "
        text += f"comes to {money['monthly_payment']} a month."
    return Result(facts, f"{text}{basis} This is an estimate, and no offer of a loan.")
