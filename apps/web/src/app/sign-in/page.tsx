import { AccountScreen } from '../../accounts/account-screen';

export default function SignInPage() {
  return <AccountScreen intent="sign-in" />;
}
