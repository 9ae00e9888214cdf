"""The books: fees, payments, the prize plan and the payout. The program moves no money."""
