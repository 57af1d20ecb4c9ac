from django.urls import path

from shop.views import buying, receipts, wallet

app_name = "shop"
urlpatterns = [
    path("shop", buying.shop, name="shop"),
    path("shop/receipts", receipts.receipts, name="receipts"),
    path("shop/receipts/<uuid:purchase_id>", receipts.receipt, name="receipt"),
    path("shop/receipts/<uuid:purchase_id>/check", receipts.check, name="check"),
    path("wallet", wallet.wallet, name="wallet"),
    path("wallet/faucet", wallet.claim, name="faucet"),
]
