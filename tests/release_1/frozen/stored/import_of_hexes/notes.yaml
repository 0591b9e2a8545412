# The game notes, as their author wrote them.

texts:
  notes: "\
    <table width=\"100%\" border=\"0\" cellspacing=\"0\" cellpadding=\"14\" style=\"font-family: sans-serif\">\n\
    <tr><td bgcolor=\"#22364f\"><font color=\"#ffffff\" size=\"6\"><b>Hex Duel</b></font><br>\n\
    <font color=\"#c9d6e8\">Version 1.0.0</font></td></tr>\n\
    <tr><td bgcolor=\"#ffffff\" style=\"color: #1f2530\">\n\
    <table border=\"0\" cellspacing=\"0\" cellpadding=\"3\">\n\
    <tr><td valign=\"top\" nowrap><b>North</b></td><td>North</td></tr>\n\
    <tr><td valign=\"top\" nowrap><b>South</b></td><td>South</td></tr>\n\
    <tr><td valign=\"top\" nowrap><b>Turn order</b></td><td>North, South</td></tr>\n\
    </table>\n\
    <h2><font color=\"#22364f\">What TripleA does for you</font></h2>\n\
    <table width=\"100%\" border=\"0\" cellspacing=\"2\" cellpadding=\"5\">\n\
    <tr><td width=\"120\" align=\"center\" valign=\"top\" bgcolor=\"#dcefdc\"><font color=\"#1d5a28\"><b>Enforced</b></font></td>\n\
    <td bgcolor=\"#f4f5f7\">2 rules\n\
    that the game applies as written.\n\
    </td></tr>\n\
    </table>\n\
    <h2><font color=\"#22364f\">Victory</font></h2>\n\
    <table width=\"100%\" border=\"0\" cellspacing=\"2\" cellpadding=\"5\">\n\
    <tr><td colspan=\"2\" bgcolor=\"#d9dfe8\"><font color=\"#22364f\"><b>North</b></font></td></tr>\n\
    <tr><td width=\"120\" align=\"center\" valign=\"top\" bgcolor=\"#dcefdc\"><font color=\"#1d5a28\"><b>Enforced</b></font></td>\n\
    <td valign=\"top\" bgcolor=\"#f4f5f7\"><b>Conquest</b>\n\
    <br>At the end of a round, North controls Camp.\n\
    </td></tr>\n\
    </table>\n\
    <h2><font color=\"#22364f\">National objectives</font></h2>\n\
    <table width=\"100%\" border=\"0\" cellspacing=\"2\" cellpadding=\"5\">\n\
    <tr><td colspan=\"2\" bgcolor=\"#d9dfe8\"><font color=\"#22364f\"><b>North</b></font></td></tr>\n\
    <tr><td width=\"120\" align=\"center\" valign=\"top\" bgcolor=\"#dcefdc\"><font color=\"#1d5a28\"><b>Enforced</b></font></td>\n\
    <td valign=\"top\" bgcolor=\"#f4f5f7\"><b>Pass</b>\n\
    <font color=\"#566070\">(2 PUs)</font>\n\
    <br>2 PUs if North controls 2-1.\n\
    </td></tr>\n\
    </table>\n\
    </td></tr>\n\
    </table>\n\
    \n\
    "
